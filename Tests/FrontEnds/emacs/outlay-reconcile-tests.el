;;; outlay-reconcile-tests.el --- Tests of reconciling  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(defun outlay-reconcile-tests--start ()
  "Start on a statement that has both of two rows, of which one is pending."
  (outlay-test-add "Tea" "2" "2026-03-02" :status "pending")
  (outlay-test-add "Rent" "10" "2026-03-01")
  (outlay-test-press "R 2026-03-31 RET -12 RET"))

(outlay-deftest outlay-reconciles-and-reopens
  (outlay-reconcile-tests--start)
  (outlay-test-rows "[ ] 2026-03-02 Tea -2.00" "[x] 2026-03-01 Rent -10.00")
  (outlay-test-shows "cleared -10.00, difference -2.00")
  (should (string-prefix-p "The books still differ by -2.00" (outlay-test-refusal "f")))
  (outlay-test-press "C")
  (outlay-test-shows "difference 0.00")
  (outlay-test-press "f")
  (outlay-test-said "Reconciled Main to -12.00 USD on 2026-03-31")
  (outlay-test-rows "2026-03-02 R Tea -2.00 -12.00" "2026-03-01 R Rent -10.00 -10.00")
  (should (string-search "held by the reconciliation of Main on 2026-03-31" (outlay-test-refusal "d")))
  (outlay-test-press "A")
  (outlay-test-rows "Main checking -12.00 USD -12.00 2026-03-31")
  (outlay-test-press "O")
  (outlay-test-rows "Main checking -12.00 USD -12.00")
  (should (equal (outlay-test-refusal "O") "\"Main\" has not been reconciled")))

(outlay-deftest outlay-adjusts-for-a-difference
  (outlay-reconcile-tests--start)
  (outlay-test-press "F +Fees RET")
  (outlay-test-shows "2026-03-31 R Reconciliation adjustment Fees -2.00"))

(outlay-deftest outlay-adjusts-by-no-other-amount-than-it-asked-about
  (outlay-reconcile-tests--start)
  (should-error (outlay-test-interrupt "F" (lambda () (outlay-test-delete "Rent")) "RET") :type 'user-error)
  (outlay-test-rows "[ ] 2026-03-02 Tea -2.00"))

(outlay-deftest outlay-keeps-the-difference-live
  (outlay-reconcile-tests--start)
  (outlay-test-write-elsewhere "transaction/create" :title "Fee" :amount "0.5" :date "2026-03-09")
  (outlay-test-shows "difference -1.50")
  (outlay-test-press "b RET -11x RET DEL RET")
  (outlay-test-shows "Statement -11 USD, cleared -10.50, difference -0.50"))

(outlay-deftest outlay-reconciles-the-account-at-point
  (outlay-reconcile-tests--start)
  (outlay-test-add-account "Card")
  (outlay-test-press "A n R RET 2026-03-31 RET 0 RET")
  (outlay-test-shows "Card on 2026-03-31"))

(provide 'outlay-reconcile-tests)

;;; outlay-reconcile-tests.el ends here
