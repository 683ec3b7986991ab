;;; outlay-tests.el --- Press keys in the Emacs mode  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; OUTLAY_BINARY=... emacs -Q --batch -L Examples/emacs -l THIS-FILE -f ert-run-tests-batch-and-exit

;;; Code:

(require 'ert)
(require 'outlay)

(defmacro outlay-tests-with-list (&rest body)
  "Run BODY in the list of a new store."
  `(let* ((folder (make-temp-file "outlay" t))
          (outlay-command (list (expand-file-name (getenv "OUTLAY_BINARY"))
                                "--db" (expand-file-name "store.sqlite" folder))))
     (unwind-protect (progn (outlay) ,@body)
       (kill-buffer "*Outlay*")
       (delete-directory folder t))))

(defun outlay-tests-press (keys)
  "Type KEYS, in the notation of `kbd'."
  (execute-kbd-macro (kbd keys)))

(defun outlay-tests-expect (pattern)
  "Wait until the buffer matches PATTERN."
  (with-timeout (20 (ert-fail (list pattern (buffer-substring-no-properties (point-min) (point-max)))))
    (while (not (string-match-p pattern (buffer-string))) (accept-process-output nil 0.01))))

(defun outlay-tests-write (method &rest params)
  "Call METHOD with PARAMS from another process."
  (let ((request (json-serialize (list :jsonrpc "2.0" :id 1 :method method :params params))))
    (with-temp-buffer
      (apply #'call-process-region request nil (car outlay-command) nil t nil (cdr outlay-command))
      (should (string-match-p "\"result\"" (buffer-string))))))

(defun outlay-tests-cell (column)
  "Return the text in COLUMN of the row under the cursor."
  (aref (tabulated-list-get-entry) column))

(ert-deftest outlay-adds-assigns-deletes-and-undoes ()
  (outlay-tests-with-list
   (outlay-tests-expect "No transactions")
   (outlay-tests-write "category/create" :name "Food")
   (outlay-tests-press "a Café RET 4.5 RET RET 2026-03-02 RET")
   (outlay-tests-expect "2026-03-02 +Café +-4.50 USD")
   (outlay-tests-expect "spent 4.50")
   (outlay-tests-press "c food RET")
   (should (equal (outlay-tests-cell 3) "Food"))
   (outlay-tests-press "c RET")
   (should (equal (outlay-tests-cell 3) ""))
   (outlay-tests-press "d")
   (outlay-tests-expect "No transactions")
   (outlay-tests-press "u")
   (outlay-tests-expect "Café")
   (outlay-tests-press "U")
   (outlay-tests-expect "No transactions")))

(ert-deftest outlay-follows-other-writers-and-keeps-the-cursor ()
  (outlay-tests-with-list
   (outlay-tests-press "C-u a Pay RET 100 RET 2026-03-01 RET")
   (outlay-tests-write "transaction/create" :title "Two\nlines" :amount "3" :date "2026-03-02")
   (outlay-tests-expect "Two lines")
   (should (equal (outlay-tests-cell 2) "100.00 USD"))))

(ert-deftest outlay-searches-and-pages ()
  (let ((outlay-page-size 1))
    (outlay-tests-with-list
     (outlay-tests-press "a Café RET 1 RET RET a Tea RET 2 RET RET")
     (outlay-tests-expect "1 of 2")
     (outlay-tests-press "m")
     (outlay-tests-expect "2 of 2")
     (outlay-tests-press "/ cafe RET")
     (outlay-tests-expect "1 of 1 matching"))))

(ert-deftest outlay-asks-again-for-a-refused-value ()
  (outlay-tests-with-list
   (outlay-tests-press "a Tea RET 2x RET RET DEL RET")
   (outlay-tests-expect "Tea +-2.00 USD")))

(ert-deftest outlay-shows-why-a-call-failed ()
  (outlay-tests-with-list
   (should (string-match-p "undo" (cadr (should-error (outlay-tests-press "u") :type 'user-error))))))

(ert-deftest outlay-restarts-a-dead-server ()
  (outlay-tests-with-list
   (outlay-tests-press "a Tea RET 2 RET RET")
   (kill-process (jsonrpc--process outlay--connection))
   (outlay-tests-expect "Outlay stopped")
   (outlay-tests-press "g")
   (outlay-tests-expect "1 of 1")))

;;; outlay-tests.el ends here
