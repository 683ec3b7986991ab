;;; outlay-budgets-tests.el --- Tests of budgets  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(defun outlay-budgets-tests--set-up ()
  "Show March 2026, with a budget for food that is partly spent."
  (outlay-test-add-categories "Food")
  (outlay-test-add "Market" "40" "2026-03-02" :categoryName "Food")
  (outlay-test-add "Market" "5" "2026-04-02" :categoryName "Food")
  (outlay-test-press "B j 2026-03 RET + foo RET 100 RET"))

(outlay-deftest outlay-sets-a-budget-from-a-month-or-for-it-alone
  (outlay-budgets-tests--set-up)
  (outlay-test-rows "Food 0.00 100.00 40.00 60.00 USD")
  (outlay-test-press "e 80 RET C-u e 30 RET")
  (outlay-test-shows "2026-03: budgeted 30.00, spent 40.00, available -10.00 USD")
  (outlay-test-press "]")
  (outlay-test-rows "Food 0.00 80.00 5.00 75.00 USD")
  (outlay-test-press "4 [")
  (outlay-test-shows "2025-12: no budgets"))

(outlay-deftest outlay-repeats-a-budget-for-one-month-in-the-month-shown
  (outlay-budgets-tests--set-up)
  (outlay-test-press "2 ] C-u e 30 RET 2 [ .")
  (outlay-test-shows "2026-03: budgeted 30.00")
  (outlay-test-press "]")
  (outlay-test-shows "2026-04: budgeted 100.00"))

(outlay-deftest outlay-moves-money-between-budgets
  (outlay-budgets-tests--set-up)
  (outlay-test-press "v +Fun RET 25 RET")
  (outlay-test-rows "Food 0.00 75.00 40.00 35.00 USD" "Fun 0.00 25.00 0.00 25.00 USD")
  (should (equal (outlay-test-refusal "v foo RET 1 RET")
                 "The destination must be another category than the one that gives")))

(outlay-deftest outlay-rolls-a-budget-over-and-ends-it
  (outlay-budgets-tests--set-up)
  (outlay-test-press "r left RET ]")
  (outlay-test-rows "Food 60.00 100.00 5.00 155.00 USD left")
  (outlay-test-press "d")
  (outlay-test-rows)
  (outlay-test-press "[ RET")
  (outlay-test-rows "2026-03-02 C Market Food -40.00 USD Main"))

(outlay-deftest outlay-stays-in-its-month-if-another-is-refused
  (outlay-budgets-tests--set-up)
  (should (string-prefix-p "The month must be" (outlay-test-refusal "j March RET")))
  (outlay-test-press "]")
  (outlay-test-shows "2026-04: budgeted 100.00"))

(provide 'outlay-budgets-tests)

;;; outlay-budgets-tests.el ends here
