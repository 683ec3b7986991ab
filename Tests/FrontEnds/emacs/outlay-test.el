;;; outlay-test.el --- What the tests share  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; A test types keys into a new store, served by the program in OUTLAY_BINARY, and reads the screen.

;;; Code:

(require 'ert)
(require 'outlay)

(defvar outlay-test-folder nil
  "The folder that holds this test's store.")

(defvar outlay-test-prompts nil
  "The prompts that the latest keys led to, last first.")

(defun outlay-test-server ()
  "Return the process of the server in use, or nil.
Its name has a suffix if the server before it had not quite ended."
  (and outlay-server--connection (jsonrpc--process outlay-server--connection)))

(defun outlay-test-run (body)
  "Call the function BODY in the list of a new store."
  (let* ((outlay-test-folder (make-temp-file "outlay" t))
         (outlay-command (list (expand-file-name (getenv "OUTLAY_BINARY"))
                               "--db" (expand-file-name "store.sqlite" outlay-test-folder)))
         (transient-mark-mode t)
         (inhibit-message t))
    (unwind-protect (progn (outlay) (funcall body))
      (let ((process (outlay-test-server)))
        (outlay-quit)
        (while (process-live-p process) (accept-process-output process 0.01)))
      (delete-other-windows)
      (delete-directory outlay-test-folder t))))

(defmacro outlay-deftest (name &rest body)
  "Define the test with the symbol NAME, to evaluate BODY in a new store."
  (declare (indent 1))
  `(ert-deftest ,name () (outlay-test-run (lambda () ,@body))))

;;;; Typing

(defun outlay-test--note-prompt ()
  "Note the minibuffer's prompt, and fail if no key is left to answer it."
  (push (substring-no-properties (minibuffer-prompt)) outlay-test-prompts)
  (when (>= executing-kbd-macro-index (length executing-kbd-macro))
    (ert-fail (list "Unanswered" (car outlay-test-prompts)))))

(defun outlay-test-press (&rest keys)
  "Type KEYS, which are strings in the notation of `kbd'."
  (setq outlay-test-prompts nil)
  (with-current-buffer (messages-buffer)
    (let ((inhibit-read-only t)) (erase-buffer)))
  (let ((minibuffer-setup-hook (cons #'outlay-test--note-prompt minibuffer-setup-hook))
        ;; In batch, `y-or-n-p' would want RET after its one key.
        (noninteractive nil))
    (execute-kbd-macro (vconcat (kbd (string-join keys " "))))))

(defun outlay-test-interrupt (before function after)
  "Type the keys BEFORE, call FUNCTION at their prompt, and type the keys AFTER.
The keys are strings in the notation of `kbd'."
  (let ((overriding-terminal-local-map `(keymap (f5 . ,(lambda () (interactive) (funcall function))))))
    (outlay-test-press before "<f5>" after)))

(defun outlay-test-refusal (keys)
  "Type the string KEYS, and return the message with which they are refused."
  (cadr (should-error (outlay-test-press keys) :type 'user-error)))

(defun outlay-test-go-to (text)
  "Move to the first row that has the string TEXT."
  (goto-char (point-min))
  (let ((case-fold-search nil))
    (while (progn (search-forward text) (not (outlay-kind-at-point)))))
  (beginning-of-line))

;;;; Looking

(defun outlay-test--squeeze (text)
  "Return the string TEXT with single spaces, and none at its ends."
  (string-join (split-string (substring-no-properties text)) " "))

(defun outlay-test-line ()
  "Return the line at point, with single spaces."
  (outlay-test--squeeze (buffer-substring (line-beginning-position) (line-end-position))))

(defun outlay-test-rows (&rest expected)
  "Check that the rows, with single spaces, are the strings EXPECTED."
  (should (equal (save-excursion
                   (goto-char (point-min))
                   (cl-loop until (eobp) when (outlay-kind-at-point) collect (outlay-test-line) do (forward-line)))
                 expected)))

(defun outlay-test-shows (text &optional buffer)
  "Wait until BUFFER, a name or nil, has the string TEXT with single spaces."
  (with-current-buffer (or buffer (current-buffer))
    (with-timeout (20 (ert-fail (list text (substring-no-properties (buffer-string)))))
      (while (not (string-search text (outlay-test--squeeze (buffer-string))))
        (accept-process-output nil 0.01)))))

(defun outlay-test-said (text)
  "Check that the latest keys led to a message whose last line is the string TEXT."
  (should (equal (with-current-buffer (messages-buffer) (car (last (split-string (buffer-string) "\n" t)))) text)))

(defun outlay-test-categories ()
  "Return the list of all categories' paths."
  (append (outlay-member-of-each (outlay-query :category/list) :path) nil))

;;;; Setting up

(defun outlay-test-add (title amount date &rest params)
  "Add a transaction with the strings TITLE, AMOUNT and DATE, and the plist PARAMS."
  (apply #'outlay-request :transaction/create :title title :amount amount :date date params))

(defun outlay-test-delete (title)
  "Delete the transactions that have the string TITLE."
  (outlay-request :transaction/delete
                  :ids (outlay-member-of-each (outlay-query :transaction/list :filter (list :text title)) :id)))

(defun outlay-test-add-categories (&rest paths)
  "Add a category for each of the strings PATHS."
  (dolist (path paths) (outlay-request :category/create :path path)))

(defun outlay-test-add-account (name &rest params)
  "Add an account with the string NAME and the plist PARAMS."
  (apply #'outlay-request :account/create :name name params))

(defun outlay-test-write-elsewhere (method &rest params)
  "Call the string METHOD with the plist PARAMS from another process."
  (let ((request (json-serialize (list :jsonrpc "2.0" :id 1 :method method :params params)))
        (coding-system-for-write 'utf-8))
    (with-temp-buffer
      (apply #'call-process-region request nil (car outlay-command) nil t nil (cdr outlay-command))
      (should (string-search "\"result\"" (buffer-string))))))

(provide 'outlay-test)

;;; outlay-test.el ends here
