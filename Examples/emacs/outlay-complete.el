;;; outlay-complete.el --- Completion that keeps a search's order  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; The server decides what fits a text, and in which order.  This file gives such a search to
;; `completing-read', and shows its best answers as you type.

;;; Code:

(require 'outlay-text)

(defun outlay-complete--all (text table predicate _point)
  "Return the answers to the string TEXT of the function TABLE with PREDICATE."
  (all-completions text table predicate))

(defun outlay-complete--try (text table predicate point)
  "Complete the string TEXT if the function TABLE has just one answer.
PREDICATE and the integer POINT are as in `completion-try-completion'."
  (pcase (all-completions text table predicate)
    ('nil nil)
    (`(,only) (or (equal only text) (cons only (length only))))
    (_ (cons text point))))

(add-to-list 'completion-styles-alist
             '(outlay outlay-complete--try outlay-complete--all "Leave the matching to Outlay."))
(add-to-list 'completion-category-defaults '(outlay (styles outlay)))

(defun outlay-complete--table (search)
  "Return a completion table for the function SEARCH, from a text to strings."
  (lambda (text _predicate action)
    (pcase action
      ('metadata '(metadata (category . outlay) (display-sort-function . identity) (cycle-sort-function . identity)))
      ('t (funcall search text))
      ('lambda (and (member text (funcall search text)) t))
      ('nil (try-completion text (funcall search text))))))

(defun outlay-complete--stock-p ()
  "Return non-nil unless something else lists the candidates as you type."
  (and (eq completing-read-function #'completing-read-default)
       (not (bound-and-true-p icomplete-mode))
       (not (bound-and-true-p vertico-mode))))

(defun outlay-complete--preview (candidates)
  "Return the list of strings CANDIDATES as they are shown after the input.
They get a line of their own if the prompt leaves them little room."
  (if candidates
      (let* ((width (1- (window-body-width)))
             (room (- width (string-width (buffer-string)) 1))
             (shown (cons (propertize (car candidates) 'face 'bold) (seq-take (cdr candidates) 20)))
             (text (format "{%s}" (string-join shown " | "))))
        (concat (propertize " " 'cursor t)
                (if (< room (min (string-width text) (/ width 2)))
                    (concat "\n" (outlay-cut text width))
                  (outlay-cut text room))))
    ""))

(defun outlay-complete--refresh (overlay search)
  "Let OVERLAY, an overlay, preview the function SEARCH for the input."
  (move-overlay overlay (point-max) (point-max))
  (let ((text (minibuffer-contents-no-properties)))
    (unless (equal text (overlay-get overlay 'outlay-text))
      (overlay-put overlay 'outlay-text text)
      ;; Emacs runs `post-command-hook' with quitting inhibited, so a server that hangs would freeze it.
      (with-local-quit
        (overlay-put overlay 'after-string
                     (condition-case refusal
                         (outlay-complete--preview (funcall search text))
                       (user-error (concat (propertize " " 'cursor t) (propertize (cadr refusal) 'face 'error)))))))))

(defun outlay-complete--set-up (search)
  "Let the minibuffer take any text, and preview the function SEARCH for it."
  (let ((map (make-composed-keymap nil (current-local-map))))
    (define-key map " " #'self-insert-command)
    (define-key map "?" #'self-insert-command)
    (use-local-map map))
  (setq word-wrap t)
  (when (outlay-complete--stock-p)
    (let ((overlay (make-overlay (point-max) (point-max) nil t t)))
      (add-hook 'post-command-hook (lambda () (outlay-complete--refresh overlay search)) nil t)
      (add-hook 'minibuffer-exit-hook (lambda () (delete-overlay overlay)) nil t))))

(defun outlay-prompt (question &optional default)
  "Return a prompt for the string QUESTION, naming the string DEFAULT if any."
  (outlay-plain (cond (default (format "%s (default %s): " question default))
                      ((string-suffix-p "?" question) (concat question " "))
                      (t (concat question ": ")))))

(defun outlay-complete (question search &optional default initial)
  "Ask the string QUESTION, and return the text that is typed or chosen.
SEARCH is a function from a text to a list of strings, best first.
DEFAULT and INITIAL are strings or nil, as in `completing-read'."
  (minibuffer-with-setup-hook (:append (lambda () (outlay-complete--set-up search)))
    (string-trim (completing-read (outlay-prompt question default) (outlay-complete--table search)
                                  nil nil initial nil default))))

(provide 'outlay-complete)

;;; outlay-complete.el ends here
