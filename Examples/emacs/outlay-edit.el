;;; outlay-edit.el --- Show and edit a transaction  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; An edit sends only the part that was changed, so it overwrites no other program's work.

;;; Code:

(require 'outlay-split)
(require 'outlay-transaction)

(defun outlay-edit--save (transaction &rest params)
  "Give the plist TRANSACTION the plist PARAMS."
  (outlay-save (list (apply #'outlay-update-operation transaction params))))

(defun outlay-edit--amount (transaction)
  "Edit the amount of the plist TRANSACTION, with its parts or its other leg."
  (let ((amount (outlay-read "Amount" (plist-get transaction :amount)))
        (other-leg (outlay-other-leg transaction)))
    (cond ((outlay-split-p transaction)
           (outlay-save-split (append (list :amount amount) transaction) :amount amount))
          ((equal (plist-get other-leg :currency) (plist-get transaction :currency))
           (outlay-save (mapcar (lambda (leg) (outlay-update-operation leg :amount amount))
                                (list transaction other-leg))))
          (t (outlay-edit--save transaction :amount amount)))))

(defun outlay-edit--read-change (transaction field)
  "Ask for a new value for the string FIELD of the plist TRANSACTION, as params."
  (pcase field
    ("title" (list :title (outlay-read-change "Title" (plist-get transaction :title))))
    ("date" (list :date (outlay-read-date "Date" (plist-get transaction :date))))
    ("notes" (list :notes (outlay-nonempty (outlay-read-change "Notes" (plist-get transaction :notes)))))
    ("account" (list :accountId (outlay-read-account-id "Move to" nil (plist-get transaction :accountId))))
    ("in/out" (list :direction (outlay-opposite-direction transaction)))))

(defun outlay-edit ()
  "Edit the title, amount, date, notes, account or direction of this transaction."
  (interactive nil outlay-screen-mode)
  (let* ((transaction (outlay-transaction))
         (field (outlay-choose-field (plist-get transaction :title)
                                     '("title" "amount" "date" "notes" "account" "in/out"))))
    (if (equal field "amount")
        (outlay-edit--amount transaction)
      (apply #'outlay-edit--save transaction (outlay-edit--read-change transaction field)))))

(defun outlay-edit--details (transaction)
  "Return an alist from labels to the values, or nils, of the plist TRANSACTION."
  `(("Title" . ,(plist-get transaction :title))
    ("Bank's text" . ,(plist-get transaction :bankTitle))
    ("Amount" . ,(outlay-money transaction :signedAmount))
    ("Date" . ,(plist-get transaction :date))
    ("Booked" . ,(plist-get transaction :postedDate))
    ("Account" . ,(plist-get transaction :accountName))
    ("Status" . ,(plist-get transaction :status))
    ("Category" . ,(plist-get transaction :categoryPath))
    ,@(mapcar (lambda (part)
                (cons "Part" (format "%s %s, %s" (plist-get part :amount) (plist-get part :direction)
                                     (or (plist-get part :categoryName) "no category"))))
              (plist-get transaction :splits))
    ("Transfer with" . ,(plist-get (outlay-other-leg transaction) :accountName))
    ("Tags" . ,(outlay-nonempty (string-join (plist-get transaction :tags) ", ")))
    ,@(mapcar (lambda (receipt) (cons "Receipt" (plist-get receipt :fileName))) (plist-get transaction :receipts))
    ("Notes" . ,(plist-get transaction :notes))))

(defun outlay-show ()
  "Show all of the transaction at point."
  (interactive nil outlay-screen-mode)
  (outlay-show-lines (cl-loop for (label . value) in (outlay-edit--details (outlay-row 'transaction))
                              when value collect (format "%-14s %s" label value))))

(provide 'outlay-edit)

;;; outlay-edit.el ends here
