;;; outlay-keys.el --- Keymaps, menus, hints and help from one table  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; A table of keys is a list of (KEY COMMAND DESCRIPTION HINT).  KEY is in the notation of `kbd'.  A key
;; with a HINT, a word or two, is shown above the rows.

;;; Code:

(require 'easymenu)
(require 'outlay-text)

(defconst outlay-screen-keys
  '(("L" outlay "List of transactions" "List")
    ("A" outlay-accounts "Accounts" "Accounts")
    ("I" outlay-inbox "Inbox: what has no category" "Inbox")
    ("M" outlay-matches "Matches: likely transfers and duplicates" "Matches")
    ("B" outlay-budgets "Budgets" "Budgets")
    ("D" outlay-due "What is due" "Due")
    ("S" outlay-schedules "Schedules" "Schedules")
    ("R" outlay-reconcile "Reconcile an account" "Reconcile")
    ("G" outlay-categories "Categories" "cateGories")
    ("E" outlay-rules "Rules" "rulEs"))
  "The table of keys that lead to a screen.")

(defconst outlay-common-keys
  '(("a" outlay-add "Add an expense (income with C-u)")
    ("T" outlay-add-transfer "Add a transfer between accounts")
    ("i" outlay-import "Import a bank's file")
    ("u" outlay-undo "Undo" "undo")
    ("U" outlay-redo "Redo")
    ("g" revert-buffer "Reload")
    ("?" outlay-help "List the keys" "keys")
    ("q" quit-window "Leave this screen")
    ("Q" outlay-quit "Close all screens"))
  "The table of keys that do the same on every screen.")

(defconst outlay-marking-keys
  '(("x" outlay-mark "Mark or unmark the row" "mark")
    ("X" outlay-unmark-all "Unmark all rows")
    ("." outlay-repeat "Repeat the last change here" "repeat"))
  "The table of keys for any screen whose commands take many rows.")

(defun outlay-make-keymap (menu keys)
  "Return a keymap for the table KEYS, with a menu named by the string MENU."
  (let ((map (make-sparse-keymap)))
    (pcase-dolist (`(,key ,command) keys)
      (define-key map (kbd key) command))
    (easy-menu-define nil map menu
      (cons menu (mapcar (pcase-lambda (`(,_key ,command ,description)) (vector description command)) keys)))
    map))

(defun outlay-keys--hint (key hint)
  "Return the string KEY with its string HINT."
  (concat (propertize key 'face 'bold) " " (propertize hint 'face 'shadow)))

(defun outlay-hint-lines (keys room)
  "Return the hints in the table KEYS as a list of lines of the integer width ROOM."
  (let (lines)
    (pcase-dolist (`(,key ,_command ,_description ,hint) keys)
      (when hint
        (let* ((item (outlay-keys--hint key hint))
               (longer (and lines (concat (car lines) "  " item))))
          (if (and longer (<= (string-width longer) room))
              (setcar lines longer)
            (push item lines)))))
    (nreverse lines)))

(defun outlay-screen-bar (current)
  "Return a line that names the screens, each with its key as the capital.
CURRENT is the symbol of the command whose screen stands out."
  (mapconcat (pcase-lambda (`(,key ,command ,_description ,name))
               (let ((label (copy-sequence name))
                     (capital (string-search key name)))
                 (add-face-text-property capital (1+ capital) 'bold t label)
                 (when (eq command current)
                   (add-face-text-property 0 (length label) 'highlight t label))
                 label))
             outlay-screen-keys " "))

(defun outlay-describe-keys (heading keys)
  "Return a list of lines: the string HEADING, and what the table KEYS does."
  `(,(propertize heading 'face 'bold)
    ,@(mapcar (pcase-lambda (`(,key ,_command ,description)) (format "  %-4s %s" key description)) keys)
    ""))

(provide 'outlay-keys)

;;; outlay-keys.el ends here
