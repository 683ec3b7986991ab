;;; outlay-transaction.el --- Change the chosen transactions  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; The commands that take one row or many: category, delete, tag, cleared and rule.

;;; Code:

(require 'outlay-category)
(require 'outlay-save)

(defvar-local outlay-transactions-function (outlay-selector 'transaction)
  "A function that returns the list of transactions that a command is to act on.")

(defun outlay-transactions ()
  "Return the list of transactions that a command is to act on."
  (funcall outlay-transactions-function))

(defun outlay-transaction ()
  "Return the one transaction that a command is to act on."
  (pcase (outlay-transactions)
    (`(,only) only)
    (several (user-error "That takes one transaction, not %d" (length several)))))

(defun outlay-other-leg (transaction)
  "Return the other leg of the plist TRANSACTION, or nil if it is no transfer."
  (when-let* ((id (plist-get transaction :transferId)))
    (plist-get (outlay-request :transaction/get :id id) :transaction)))

(defun outlay-split-p (transaction)
  "Return non-nil if the plist TRANSACTION is split."
  (not (seq-empty-p (plist-get transaction :splits))))

(defun outlay-name-transactions (transactions)
  "Return the title of the only one of the list TRANSACTIONS, or their number."
  (if (cdr transactions)
      (outlay-count (length transactions) "transaction")
    (outlay-quote (plist-get (car transactions) :title))))

(defun outlay-update-operation (transaction &rest params)
  "Return the operation that gives the plist TRANSACTION the plist PARAMS."
  `(:transaction/update :id ,(plist-get transaction :id) ,@params))

(defun outlay-transaction--update-all (transactions &rest params)
  "Set the plist PARAMS in the list TRANSACTIONS."
  (outlay-write :transaction/updateWhere :filter (list :ids (outlay-member-of-each transactions :id)) :set params))

;;;; Category

(defun outlay-transaction--assign (transactions category)
  "Put the list TRANSACTIONS in CATEGORY, a plist or nil."
  (let ((split (seq-filter #'outlay-split-p transactions)))
    (when (and split (not (outlay-confirm "Remove the split of %s?" (outlay-name-transactions split))))
      (user-error "Nothing changed"))
    (outlay-save `(,@(outlay-category-creations category)
                   ,@(mapcar (lambda (transaction) (outlay-update-operation transaction :splits [])) split)
                   (:transaction/assignCategory :ids ,(outlay-member-of-each transactions :id)
                                                ,@(outlay-category-params category))))))

(defun outlay-transaction--read-category (transactions)
  "Ask for a category, or none, for the list TRANSACTIONS."
  (let ((id (plist-get (car transactions) :id))
        (filed (seq-every-p #'identity (outlay-member-of-each transactions :categoryId))))
    (outlay-read-category "Category" :transaction-id id :optional t
                          :default (and (not filed) (outlay-likely-category id)))))

(defun outlay-assign ()
  "Set or clear the category of the chosen transactions.
If any has none, an empty answer takes the likely one."
  (interactive nil outlay-screen-mode)
  (outlay-change-selection #'outlay-transactions #'outlay-transaction--assign
                           (lambda (transactions) (list (outlay-transaction--read-category transactions)))))

;;;; Rules

(defun outlay-make-rule ()
  "Make a rule that files this transaction's payee from now on."
  (interactive nil outlay-screen-mode)
  (let* ((transaction (outlay-transaction))
         (id (plist-get transaction :id))
         (category (outlay-read-category "Always file this payee under" :transaction-id id
                                         :default (or (plist-get transaction :categoryPath)
                                                      (outlay-likely-category id))))
         (result (outlay-save `(,@(outlay-category-creations category)
                                (:rule/fromTransaction :transactionId ,id ,@(outlay-category-params category))))))
    (outlay-say "Rule: %s (%s filed)" (plist-get (plist-get result :rule) :description)
                (outlay-count (plist-get result :updated) "transaction"))))

;;;; Delete

(defun outlay-delete ()
  "Delete the chosen transactions."
  (interactive nil outlay-screen-mode)
  (outlay-change-selection #'outlay-transactions
                           (lambda (transactions)
                             (outlay-write :transaction/delete :ids (outlay-member-of-each transactions :id)))))

;;;; Tags

(defun outlay-transaction--read-tag-to-remove (transactions)
  "Ask for one of the tags of the list TRANSACTIONS."
  (let ((tags (seq-uniq (seq-mapcat (lambda (transaction) (plist-get transaction :tags)) transactions))))
    (outlay-choose-word "Remove the tag" (or tags (user-error "No tag to remove")) (car tags))))

(defun outlay-transaction--read-tag ()
  "Ask for a tag, old or new."
  (let ((tags (mapcar #'outlay-plain (outlay-member-of-each (outlay-query :tag/list) :name))))
    (outlay-complete "Tag" (lambda (text) (seq-filter (lambda (tag) (string-prefix-p text tag t)) tags)))))

(defun outlay-tag (&optional remove)
  "Tag the chosen transactions or, with the prefix argument REMOVE, untag them."
  (interactive "P" outlay-screen-mode)
  (outlay-change-selection #'outlay-transactions #'outlay-transaction--update-all
                           (lambda (transactions)
                             (if remove
                                 (list :removeTags (vector (outlay-transaction--read-tag-to-remove transactions)))
                               (list :addTags (vector (outlay-transaction--read-tag)))))))

;;;; Cleared

(defun outlay-toggle-cleared ()
  "Make the chosen transactions cleared if any is pending, and otherwise pending."
  (interactive nil outlay-screen-mode)
  (outlay-change-selection #'outlay-transactions #'outlay-transaction--update-all
                           (lambda (transactions)
                             (list :status (if (seq-contains-p (outlay-member-of-each transactions :status) "pending")
                                               "cleared"
                                             "pending")))))

(provide 'outlay-transaction)

;;; outlay-transaction.el ends here
