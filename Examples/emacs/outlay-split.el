;;; outlay-split.el --- Divide a transaction between categories  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; The last part takes what the others leave, which the server works out.

;;; Code:

(require 'outlay-transaction)

(defun outlay-opposite-direction (transaction)
  "Return the direction in which the plist TRANSACTION does not go."
  (if (equal (plist-get transaction :direction) "in") "out" "in"))

(defun outlay-split--share (amount transaction)
  "Return the params for the string AMOUNT as a part of the plist TRANSACTION."
  (cond ((member amount '("" "rest")) (list :rest t))
        ((string-prefix-p "-" amount)
         (list :amount (substring amount 1) :direction (outlay-opposite-direction transaction)))
        (t (list :amount amount))))

(defun outlay-split--read-part (transaction number)
  "Ask for the part of the plist TRANSACTION that has the integer NUMBER.
Return (CATEGORY . PARAMS)."
  (let* ((category (outlay-read-category (format "Part %d of %s" number (outlay-money transaction :amount))
                                         :transaction-id (plist-get transaction :id) :optional t
                                         :default (and (= number 1) (plist-get transaction :categoryPath))))
         (question (format "Amount for %s" (or (plist-get category :path) "no category")))
         (amount (outlay-read question (and (> number 1) "rest"))))
    `(,category ,@(outlay-split--share amount transaction) ,@(outlay-category-params category))))

(defun outlay-save-split (transaction &rest params)
  "Ask for the parts of the plist TRANSACTION, and save them with plist PARAMS."
  (let ((parts (cl-loop for number from 1
                        for part = (outlay-split--read-part transaction number)
                        collect part
                        until (plist-get (cdr part) :rest))))
    (unless (cdr parts)
      (user-error "A split takes two parts or more, so the first needs an amount"))
    (outlay-save `(,@(apply #'outlay-category-creations (mapcar #'car parts))
                   ,(apply #'outlay-update-operation transaction :splits (vconcat (mapcar #'cdr parts)) params))
                 (format "Split %s into %d parts" (outlay-name-transactions (list transaction)) (length parts)))))

(defun outlay-split ()
  "Divide this transaction between categories.
Give each part a category and an amount, and leave the last amount
empty.  A negative amount goes the other way, as tax does on a payslip."
  (interactive nil outlay-screen-mode)
  (outlay-save-split (outlay-transaction)))

(provide 'outlay-split)

;;; outlay-split.el ends here
