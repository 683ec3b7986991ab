;;; outlay-transfer.el --- Money moved between accounts  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Type in a transfer, or make one of a row that a statement brought.

;;; Code:

(require 'outlay-transaction)

(defun outlay-transfer--complete (transactions account-id)
  "Make the list TRANSACTIONS transfers with the string ACCOUNT-ID."
  (outlay-save (mapcar (lambda (transaction)
                         (list :transfer/complete :id (plist-get transaction :id) :accountId account-id))
                       transactions)))

(defun outlay-transfer--read-account-id (transaction)
  "Ask for the account on the other side of the plist TRANSACTION."
  (outlay-read-account-id (if (equal (plist-get transaction :direction) "in") "Transfer from" "Transfer to")
                          nil (plist-get transaction :accountId)))

(defun outlay-transfer ()
  "Make the chosen transactions transfers, or unlink one that is a transfer."
  (interactive nil outlay-screen-mode)
  (let* ((transactions (outlay-transactions))
         (first (car transactions)))
    (if (and (plist-get first :transferId) (not (cdr transactions)))
        (when (outlay-confirm "%s is a transfer. Unlink it?" (outlay-name-transactions transactions))
          (outlay-write :transfer/unlink :id (plist-get first :id)))
      (outlay-change-selection #'outlay-transactions #'outlay-transfer--complete
                               (lambda (chosen) (list (outlay-transfer--read-account-id (car chosen))))))))

;;;###autoload
(defun outlay-add-transfer ()
  "Add a transfer between two accounts."
  (interactive)
  (let* ((from (outlay-read-account "Transfer from" (outlay-account-id-here)))
         (to (outlay-read-account "Transfer to" nil (plist-get from :id)))
         (amount (outlay-read (format "Amount from %s to %s" (plist-get from :name) (plist-get to :name)))))
    (outlay-write :transfer/create :fromAccountId (plist-get from :id) :toAccountId (plist-get to :id)
                  :amount amount :date (outlay-read-date "Date"))))

(provide 'outlay-transfer)

;;; outlay-transfer.el ends here
