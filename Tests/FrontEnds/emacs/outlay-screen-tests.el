;;; outlay-screen-tests.el --- Tests of what all screens share  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(outlay-deftest outlay-reaches-every-screen-from-every-other
  (outlay-test-press "R RET 0 RET")
  (let ((screens '(("L" . outlay-mode) ("A" . outlay-accounts-mode) ("I" . outlay-inbox-mode)
                   ("M" . outlay-matches-mode) ("B" . outlay-budgets-mode) ("D" . outlay-due-mode)
                   ("S" . outlay-schedules-mode) ("R" . outlay-reconcile-mode)
                   ("G" . outlay-categories-mode) ("E" . outlay-rules-mode))))
    (pcase-dolist (`(,key . ,mode) screens)
      (outlay-test-press key)
      (should (eq major-mode mode))
      (pcase-dolist (`(,other) screens)
        (should (eq (key-binding other) (lookup-key outlay-screen-mode-map other)))))))

(outlay-deftest outlay-opens-a-screen-by-name-with-no-other-open
  (outlay-test-press "Q")
  (should-not (get-buffer "*Outlay*"))
  (outlay-test-press "M-x outlay-inbox RET")
  (outlay-test-shows "Nothing to file"))

(outlay-deftest outlay-keeps-other-screens-live-when-one-is-killed
  (outlay-test-press "A")
  (kill-buffer "*Outlay*")
  (outlay-test-write-elsewhere "transaction/create" :title "Tea" :amount "3")
  (outlay-test-shows "Net worth -3.00 USD"))

(outlay-deftest outlay-hints-at-keys-and-lists-them
  (outlay-test-press "I ?")
  (outlay-test-shows "RET accept c category")
  (outlay-test-shows "! Accept every suggestion" "*Outlay Help*")
  (outlay-test-shows "B Budgets" "*Outlay Help*")
  (should (rassq 'outlay-inbox-accept-all
                 (mapcar (lambda (item) (cons nil (nth 3 item)))
                         (seq-filter #'consp (lookup-key outlay-inbox-mode-map [menu-bar inbox]))))))

(outlay-deftest outlay-follows-other-writers-and-keeps-the-cursor
  (outlay-test-press "C-u a Pay RET 100 RET 2026-03-01 RET")
  (outlay-test-write-elsewhere "transaction/create" :title "Two\nlines" :amount "3" :date "2026-03-02")
  (outlay-test-shows "Two lines")
  (should (equal (outlay-test-line) "2026-03-01 C Pay 100.00 USD Main")))

(outlay-deftest outlay-keeps-the-region-on-its-rows-through-a-push
  (dolist (title '("One" "Two" "Three")) (outlay-test-add title "1" "2026-03-01"))
  (outlay-test-go-to "Two")
  (outlay-test-press "C-SPC C-e")
  (outlay-test-write-elsewhere "transaction/create" :title "Late" :amount "1" :date "2026-03-02")
  (outlay-test-shows "Late")
  (outlay-test-press "d")
  (outlay-test-said "Deleted \"Two\""))

(outlay-deftest outlay-shows-text-as-text
  (outlay-test-add "%s \e[2J\u009b\u202e`a' \\(" "1" "2026-03-01")
  (should-not (string-match-p "[\e\u009b\u202e]" (buffer-string)))
  (outlay-test-press "/ \\( RET d")
  (outlay-test-said "Deleted \"%s  [2J  `a' \\(\"")
  (outlay-test-press "u")
  (should-not (string-match-p "[\e\u009b\u202e]" (with-current-buffer (messages-buffer) (buffer-string)))))

(outlay-deftest outlay-cuts-titles-to-fit-but-never-money
  (outlay-test-add (make-string 200 ?寿) "99999999999.99" "2026-03-01")
  (outlay-test-shows "… -99999999999.99 USD Main")
  (dolist (line (split-string (buffer-string) "\n"))
    (should (< (string-width line) (window-body-width)))))

(outlay-deftest outlay-says-why-a-key-does-nothing
  (should (equal (outlay-test-refusal "u") "There is no step to undo"))
  (should (equal (outlay-test-refusal "d") "No transaction on this line"))
  (should (equal (outlay-test-refusal ".") "No change to repeat yet")))

(outlay-deftest outlay-restarts-a-dead-server-for-all-screens
  (outlay-test-press "a Tea RET 2 RET RET A L")
  (kill-process (outlay-test-server))
  (outlay-test-shows "Outlay stopped")
  (outlay-test-shows "Outlay stopped" "*Outlay Accounts*")
  (outlay-test-press "g")
  (outlay-test-shows "1 of 1")
  (outlay-test-shows "Net worth -2.00" "*Outlay Accounts*"))

(outlay-deftest outlay-kills-a-screen-while-the-server-does-not-answer
  (outlay-test-press "A")
  (set-process-filter (outlay-test-server) #'ignore)
  (with-timeout (20 (ert-fail "Still waiting for the server"))
    (kill-buffer "*Outlay Accounts*"))
  (should-not (get-buffer "*Outlay Accounts*")))

(outlay-deftest outlay-says-why-the-server-did-not-start
  (outlay-quit)
  (let* ((file (expand-file-name "letter.txt" outlay-test-folder))
         (outlay-command (list (car outlay-command) "--db" file)))
    (write-region (make-string 1000 ?x) nil file nil 'quietly)
    (should (string-search "letter.txt" (cadr (should-error (outlay) :type 'user-error))))))

(outlay-deftest outlay-starts-without-a-home-folder
  (outlay-quit)
  (let ((process-environment (cons (concat "HOME=" (expand-file-name "absent" outlay-test-folder))
                                   process-environment)))
    (outlay))
  (outlay-test-press "I")
  (outlay-test-shows "Nothing to file"))

(outlay-deftest outlay-says-that-it-cannot-find-the-program
  (outlay-quit)
  (let ((outlay-command '("no-such-outlay")))
    (should (string-prefix-p "Cannot find no-such-outlay" (cadr (should-error (outlay) :type 'user-error))))))

(provide 'outlay-screen-tests)

;;; outlay-screen-tests.el ends here
