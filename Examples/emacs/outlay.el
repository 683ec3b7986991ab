;;; outlay.el --- A live list of your expenses  -*- lexical-binding: t; coding: utf-8 -*-

;; Version: 1.0
;; Package-Requires: ((emacs "28.1"))

;;; Commentary:

;; Put the outlay program on your PATH and this file on your `load-path', then:
;;
;;   (autoload 'outlay "outlay" nil t)
;;
;; M-x outlay shows the list, which follows the store whoever writes to it.
;; To try it on sample data, set `outlay-command' to ("outlay" "--demo").

;;; Code:

(require 'jsonrpc)
(require 'seq)
(require 'subr-x)
(require 'tabulated-list)

(defgroup outlay nil
  "A live list of your expenses."
  :group 'applications)

(defcustom outlay-command '("outlay")
  "The server program and its arguments."
  :type '(repeat string))

(defcustom outlay-page-size 200
  "How many rows to show at first, and to add with `outlay-more'."
  :type 'integer)

(defconst outlay--timeout 30
  "Seconds to wait for a reply, which a locked file can hold up for five.")

(defvar-local outlay--connection nil)
(defvar-local outlay--search "")
(defvar-local outlay--pages 1)
(defvar-local outlay--status "Loading…")

;;;; Drawing

(defun outlay--plain (text)
  "Return TEXT without the control characters that would break its row."
  (replace-regexp-in-string "[[:cntrl:]]" " " (or text "")))

(defun outlay--cell (text column)
  "Return TEXT cut to the width of COLUMN."
  (truncate-string-to-width (outlay--plain text) (cadr (aref tabulated-list-format column)) nil nil "…"))

(defun outlay--entry (row)
  "Return the list entry for the transaction ROW."
  (let ((color (plist-get row :categoryColorHex))
        (category (if (seq-empty-p (plist-get row :splits)) (plist-get row :categoryName) "(split)")))
    (list (plist-get row :id)
          (vector (plist-get row :date)
                  (propertize (outlay--cell (plist-get row :title) 1) 'help-echo (plist-get row :title))
                  (format "%s %s" (plist-get row :signedAmount) (plist-get row :currency))
                  (propertize (outlay--cell category 3) 'face (and color (list :foreground color)))
                  (outlay--plain (plist-get row :accountName))))))

(defun outlay--describe-total (total)
  "Return one currency's TOTAL in words."
  (format "%s: spent %s, income %s" (plist-get total :currency) (plist-get total :spent) (plist-get total :income)))

(defun outlay--describe (rows summary)
  "Return the line that stands above ROWS, from their SUMMARY."
  (let ((matching (if (string-empty-p outlay--search) "" (format " matching \"%s\"" outlay--search))))
    (if (seq-empty-p rows)
        (format "No transactions%s." matching)
      (string-join (cons (format "%d of %d%s%s" (length rows) (plist-get summary :count) matching
                                 (if (plist-get summary :nextCursor) " (m for more)" ""))
                         (mapcar #'outlay--describe-total (plist-get summary :totals)))
                   "\n"))))

(defun outlay--draw ()
  "Redraw the buffer, keeping the cursor on its row or else on its line."
  (let* ((window (get-buffer-window nil t))
         (id (tabulated-list-get-id))
         (line (line-number-at-pos))
         (column (current-column))
         (top (and window (line-number-at-pos (window-start window))))
         (inhibit-read-only t))
    (tabulated-list-print)
    (goto-char (point-min))
    (insert outlay--status "\n"
            (propertize "a add  d delete  c category  u undo  U redo  / search  g reload  q quit" 'face 'shadow)
            "\n\n")
    (set-buffer-modified-p nil)
    (when id
      (let ((index (seq-position (mapcar #'car tabulated-list-entries) id)))
        (forward-line (or index (max 0 (- line (line-number-at-pos))))))
      (when (and tabulated-list-entries (eobp)) (forward-line -1))
      (move-to-column column))
    (when window
      (set-window-point window (point))
      (set-window-start window (save-excursion (goto-char (point-min)) (forward-line (1- top)) (point)) t))))

(defun outlay--show (view)
  "Show VIEW, which has either rows and a summary or an error."
  (let ((rows (plist-get view :rows)))
    (setq tabulated-list-entries (mapcar #'outlay--entry rows)
          outlay--status (if-let* ((failure (plist-get view :error)))
                             (propertize (plist-get failure :message) 'face 'error)
                           (outlay--describe rows (plist-get view :summary)))))
  (outlay--draw))

;;;; The connection

(defun outlay--in-this-buffer (function)
  "Wrap FUNCTION to run in the current buffer, for as long as that lives."
  (let ((buffer (current-buffer)))
    (lambda (&rest arguments)
      (when (buffer-live-p buffer)
        (with-current-buffer buffer (apply function arguments))))))

(defun outlay--running-p ()
  "Return non-nil if this buffer has a server."
  (and outlay--connection (jsonrpc-running-p outlay--connection)))

(defun outlay--send (method params &optional on-result)
  "Call METHOD with PARAMS and return (:result RESULT), or the error object.
ON-RESULT gets the result before any later push is handled."
  (unless (outlay--running-p) (user-error "Outlay is not running; press g to start it"))
  ;; `jsonrpc-request' throws out of the process filter, which strands a push that came in with the reply.
  (let (outcome)
    (jsonrpc-async-request
     outlay--connection method params
     :timeout outlay--timeout
     :success-fn (outlay--in-this-buffer (lambda (result)
                                           (setq outcome (list :result result))
                                           (when on-result (funcall on-result result))))
     :error-fn (lambda (failure) (setq outcome failure))
     :timeout-fn (lambda () (setq outcome '(:message "Outlay did not answer"))))
    (while (and (not outcome) (outlay--running-p)) (accept-process-output nil 0.05))
    (or outcome '(:message "Outlay stopped"))))

(defun outlay--result (outcome)
  "Return the result in OUTCOME, or signal its message as a `user-error'."
  (or (plist-get outcome :result) (user-error "%s" (plist-get outcome :message))))

(defun outlay--request (method params &optional on-result)
  "Return the result of `outlay--send' with METHOD, PARAMS and ON-RESULT."
  (outlay--result (outlay--send method params on-result)))

(defun outlay--handle-notification (_connection method params)
  "Show the view in PARAMS if METHOD says that it changed."
  (when (eq method 'view/didChange)
    (seq-do #'outlay--show (plist-get params :views))))

(defun outlay--handle-exit (connection)
  "Say why the server of CONNECTION stopped."
  (when (eq connection outlay--connection)
    (let ((reason (when-let* ((buffer (jsonrpc-stderr-buffer connection)) ((buffer-live-p buffer)))
                    (with-current-buffer buffer (string-trim (buffer-string))))))
      (setq outlay--status
            (propertize (string-trim (concat "Outlay stopped; press g to start it again.\n" reason)) 'face 'error)))
    (outlay--draw)))

(defun outlay--spawn ()
  "Start the server process."
  (let ((default-directory (expand-file-name "~/")))
    (make-process :name "outlay" :command outlay-command :connection-type 'pipe :coding 'utf-8-emacs-unix :noquery t
                  ;; jsonrpc.el finds this buffer by its name.
                  :stderr (get-buffer-create "*outlay stderr*"))))

(defun outlay--view-params ()
  "Return the params of the list's query."
  `(:limit ,(* outlay--pages outlay-page-size)
           ,@(unless (string-empty-p outlay--search) `(:filter (:text ,outlay--search)))))

(defun outlay--connect ()
  "Start a server and open the list on it."
  (unless (executable-find (car outlay-command))
    (user-error "Cannot find %s; put it on your PATH or set `outlay-command'" (car outlay-command)))
  (setq outlay--connection
        (make-instance 'jsonrpc-process-connection
                       :name "outlay"
                       :process #'outlay--spawn
                       :notification-dispatcher (outlay--in-this-buffer #'outlay--handle-notification)
                       :on-shutdown (outlay--in-this-buffer #'outlay--handle-exit)))
  (outlay--request :view/open
                   `(:viewId "list" :query "transaction/list" :updates "snapshot" :params ,(outlay--view-params))
                   #'outlay--show))

(defun outlay--disconnect ()
  "Let the server finish, by closing its input."
  (when (outlay--running-p)
    (process-send-eof (jsonrpc--process outlay--connection))))

(defun outlay--reload (&rest _)
  "Ask for the list again, starting the server if need be."
  (if (outlay--running-p)
      (outlay--request :view/update `(:viewId "list" :params ,(outlay--view-params)) #'outlay--show)
    (outlay--connect)))

;;;; Commands

(defun outlay--id-at-point ()
  "Return the id of the transaction under the cursor."
  (or (tabulated-list-get-id) (user-error "No transaction on this line")))

(defun outlay--read-category ()
  "Ask for a category and return its id, or nil for none."
  (let ((choices (mapcar (lambda (row) (cons (plist-get row :path) (plist-get row :id)))
                         (plist-get (outlay--request :category/list nil) :rows)))
        (completion-ignore-case t)
        (completion-styles (cons 'substring completion-styles)))
    (when choices
      (cdr (assoc-string (completing-read "Category (TAB lists, empty for none): " choices nil t) choices t)))))

(defun outlay--create (params)
  "Save a transaction with PARAMS, asking again for any value that is refused."
  (let* ((outcome (outlay--send :transaction/create params))
         (problem (car (append (plist-get (plist-get outcome :data) :problems) nil)))
         (field (plist-get problem :field)))
    (if (member field '("title" "amount" "date"))
        (let* ((key (intern (concat ":" field)))
               (prompt (format "%s (%s): " (capitalize field) (plist-get problem :reason))))
          (outlay--create (plist-put params key (read-string prompt (plist-get params key)))))
      (plist-get (outlay--result outcome) :transaction))))

(defun outlay-add (&optional income)
  "Add an expense or, with the prefix argument INCOME, money received."
  (interactive "P" outlay-mode)
  (let* ((title (read-string (if income "Title of the income: " "Title: ")))
         (amount (string-trim (read-string "Amount: ")))
         (category (outlay--read-category))
         (date (string-trim (read-string "Date (YYYY-MM-DD, empty for today): ")))
         (added (outlay--create (append (list :title title :amount amount :categoryId category
                                              :direction (if income "in" "out"))
                                        (unless (string-empty-p date) (list :date date)))))
         (id (plist-get added :id)))
    (when-let* ((position (save-excursion
                            (goto-char (point-min))
                            (while (not (or (eobp) (equal (tabulated-list-get-id) id))) (forward-line))
                            (and (not (eobp)) (point)))))
      (goto-char position))
    (message "Added %s" (plist-get added :title))))

(defun outlay-delete ()
  "Delete the transaction under the cursor."
  (interactive nil outlay-mode)
  (let ((id (outlay--id-at-point))
        (title (aref (tabulated-list-get-entry) 1)))
    (outlay--request :transaction/delete `(:ids [,id]))
    (message "Deleted %s (u brings it back)" title)))

(defun outlay-assign ()
  "Set or clear the category of the transaction under the cursor."
  (interactive nil outlay-mode)
  (outlay--request :transaction/assignCategory `(:ids [,(outlay--id-at-point)] :categoryId ,(outlay--read-category))))

(defun outlay-undo ()
  "Undo the latest change to the store."
  (interactive nil outlay-mode)
  (message "Undid %s" (plist-get (plist-get (outlay--request :history/undo nil) :step) :label)))

(defun outlay-redo ()
  "Redo the change that was undone last."
  (interactive nil outlay-mode)
  (message "Redid %s" (plist-get (plist-get (outlay--request :history/redo nil) :step) :label)))

(defun outlay-search (text)
  "Show only the transactions whose title or notes contain TEXT."
  (interactive "sSearch (empty for all): " outlay-mode)
  (setq outlay--search text outlay--pages 1)
  (outlay--reload))

(defun outlay-more ()
  "Show another page of older transactions."
  (interactive nil outlay-mode)
  (let ((pages (1+ outlay--pages)))
    ;; The server may refuse a list that long, and then the old length must stay.
    (let ((outlay--pages pages)) (outlay--reload))
    (setq outlay--pages pages)))

(defvar outlay-mode-map
  (let ((map (make-sparse-keymap)))
    (define-key map "a" #'outlay-add)
    (define-key map "d" #'outlay-delete)
    (define-key map "c" #'outlay-assign)
    (define-key map "u" #'outlay-undo)
    (define-key map "U" #'outlay-redo)
    (define-key map "/" #'outlay-search)
    (define-key map "m" #'outlay-more)
    (define-key map [remap undo] #'outlay-undo)
    map))

(define-derived-mode outlay-mode tabulated-list-mode "Outlay"
  "Major mode for a live list of transactions.

\\{outlay-mode-map}"
  :interactive nil
  (setq tabulated-list-format
        [("Date" 10 nil) ("Title" 26 nil) ("Amount" 15 nil :right-align t :pad-right 2) ("Category" 14 nil)
         ("Account" 0 nil)])
  (setq-local revert-buffer-function #'outlay--reload)
  (add-hook 'kill-buffer-hook #'outlay--disconnect nil t)
  (tabulated-list-init-header))

;;;###autoload
(defun outlay ()
  "Show the live list of transactions."
  (interactive)
  (pop-to-buffer-same-window "*Outlay*")
  (unless (derived-mode-p 'outlay-mode)
    (outlay-mode)
    (outlay--draw))
  (outlay--reload))

(provide 'outlay)

;;; outlay.el ends here
