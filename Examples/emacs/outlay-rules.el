;;; outlay-rules.el --- The rules screen  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; The rules that imports follow, in the order that they are tried.

;;; Code:

(require 'outlay-save)

(defconst outlay-rules--keys
  `(("d" outlay-rules-delete "Delete the rule" "delete")
    ("!" outlay-rules-apply "Apply all rules to what is in the books" "apply all")
    ,@outlay-marking-keys)
  "The table of keys for the rules.")

(defun outlay-rules--status ()
  "Return the lines above the rules."
  (list (if (outlay-rows 'rule)
            (concat (outlay-count (length (outlay-rows 'rule)) "rule") ", tried from the top")
          "No rules. Press r on a transaction, or in the inbox, to make one.")))

(defun outlay-rules--cells (rule)
  "Return the cells for the plist RULE."
  (list (plist-get rule :description)))

(defvar outlay-rules-mode-map (outlay-make-keymap "Rules" outlay-rules--keys)
  "The keys of the rules screen.")

(define-derived-mode outlay-rules-mode outlay-screen-mode "Outlay"
  "Major mode for the rules that file what is imported.

\\{outlay-rules-mode-map}"
  :interactive nil
  (setq outlay-layout
        (outlay-make-layout
         :command 'outlay-rules :keys outlay-rules--keys :status #'outlay-rules--status
         :views (lambda () '((rule :rule/list)))
         :columns (lambda () '(("Rule" . text)))
         :cells '((rule . outlay-rules--cells)))))

;;;###autoload
(defun outlay-rules ()
  "Show the rules."
  (interactive)
  (outlay-open-screen "*Outlay Rules*" #'outlay-rules-mode))

(defun outlay-rules-delete ()
  "Delete the chosen rules."
  (interactive nil outlay-rules-mode)
  (outlay-change-selection
   (outlay-selector 'rule)
   (lambda (rules) (outlay-save (mapcar (lambda (rule) (list :rule/delete :id (plist-get rule :id))) rules)))))

(defun outlay-rules-apply ()
  "Run all rules on the books, after saying how many transactions would change."
  (interactive nil outlay-rules-mode)
  (let ((count (plist-get (outlay-request :rule/apply :dryRun t) :updated)))
    (cond ((zerop count) (outlay-say "The rules would change nothing"))
          ((outlay-confirm "Change %s?" (outlay-count count "transaction")) (outlay-write :rule/apply)))))

(provide 'outlay-rules)

;;; outlay-rules.el ends here
