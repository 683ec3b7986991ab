;;; emacs.el --- Drive Outlay through jsonrpc.el  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Spawns $OUTLAY_BINARY and prints what a list on screen would hold.

;;; Code:

(require 'jsonrpc)
(require 'seq)

(defconst outlay-timeout 20 "Seconds to wait for the server.")
(defvar outlay-rows [] "The rows of the open view.")
(defvar outlay-pushed nil "Whether the server has pushed a change.")

(defun outlay-wait-for (what condition)
  "Read from the server until CONDITION holds, or fail naming WHAT."
  (with-timeout (outlay-timeout (error "Timed out waiting for %s" what))
    (while (not (funcall condition))
      (accept-process-output nil 0.01))))

(defun outlay-handle-notification (_connection method params)
  "Apply the splices in PARAMS if METHOD is a view change."
  (when (eq method 'view/didChange)
    (seq-doseq (splice (plist-get (elt (plist-get params :views) 0) :splices))
      (let ((index (plist-get splice :index)))
        (setq outlay-rows
              (vconcat (seq-take outlay-rows index)
                       (plist-get splice :rows)
                       (seq-drop outlay-rows (+ index (plist-get splice :remove)))))))
    (setq outlay-pushed t)))

(defun outlay-print-rows (label)
  "Print LABEL, then the rows of the open view."
  (princ (format "%s\n" label))
  (seq-doseq (row outlay-rows)
    (princ (format "  %s %s %s %s\n"
                   (plist-get row :date) (plist-get row :title)
                   (plist-get row :amount) (plist-get row :currency)))))

(defun outlay-main ()
  "Open a list, add an expense, and shut the server down."
  (let* ((process (make-process :name "outlay"
                                :command (list (getenv "OUTLAY_BINARY"))
                                :connection-type 'pipe
                                :coding 'utf-8-emacs-unix
                                :noquery t
                                :stderr (get-buffer-create "*outlay stderr*")))
         (connection (make-instance 'jsonrpc-process-connection
                                    :name "outlay"
                                    :process process
                                    :notification-dispatcher #'outlay-handle-notification))
         (request (lambda (method params)
                    (jsonrpc-request connection method params :timeout outlay-timeout))))
    (funcall request :initialize nil)

    (setq outlay-rows
          (plist-get (funcall request :view/open '(:viewId "list" :query "transaction/list")) :rows))
    (outlay-print-rows "opened")

    (funcall request :transaction/create '(:title "Café crème" :amount 19.99 :date "2026-03-02"))
    (outlay-wait-for "view/didChange" (lambda () outlay-pushed))
    (outlay-print-rows "pushed")

    (funcall request :shutdown nil)
    (jsonrpc-notify connection :exit nil)
    (outlay-wait-for "the server to exit" (lambda () (not (process-live-p process))))
    (princ (format "exit %d\n" (process-exit-status process)))))

;;; emacs.el ends here
