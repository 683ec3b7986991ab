;;; outlay-schedules-tests.el --- Tests of schedules and what is due  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(outlay-deftest outlay-posts-and-skips-what-is-due
  (outlay-request :schedule/create :title "Rent" :amount "900" :unit "month"
                  :startDate "2020-01-01" :endDate "2020-04-01")
  (outlay-test-press "D RET")
  (outlay-test-said "Posted \"Rent\" of 2020-01-01")
  (outlay-test-press "k .")
  (outlay-test-rows "2020-04-01 overdue Rent -900.00 USD Main")
  (outlay-test-press "L")
  (outlay-test-rows "2020-01-01 P Rent -900.00 USD Main"))

(outlay-deftest outlay-looks-further-ahead
  (outlay-test-press "D + Gym RET 20 RET year RET" (outlay-date-after (outlay-today) 45) "RET")
  (outlay-test-shows "0 payments due within 30 days")
  (outlay-test-press "m")
  (outlay-test-shows "1 payment due within 60 days. USD: spent 20.00"))

(outlay-deftest outlay-adds-edits-and-deletes-a-schedule
  (outlay-test-press "S C-u + Pay RET 100 RET 2 SPC w RET 2020-03-06 RET")
  (outlay-test-rows "2020-03-06 Pay 2 weeks 100.00 USD Main")
  (outlay-test-press "e t RET day RET" "e a RET 120 RET" "e c RET +Work RET" "e p RET month RET")
  (outlay-test-press "e s RET 2020-03-09 RET")
  (outlay-test-rows "2020-03-09 Payday month Work 120.00 USD Main")
  (outlay-test-press "e e RET 2020-03-10 RET D")
  (outlay-test-shows "1 payment due")
  (outlay-test-press "S d")
  (outlay-test-rows))

(outlay-deftest outlay-offers-the-period-that-a-schedule-has
  (outlay-request :schedule/create :title "Gym" :amount "9" :unit "week" :interval 5 :startDate "2026-01-10")
  (outlay-test-press "S e p RET RET")
  (outlay-test-rows "2026-01-10 Gym 5 weeks -9.00 USD Main"))

(outlay-deftest outlay-words-an-end-before-the-start
  (outlay-request :schedule/create :title "Gym" :amount "9" :unit "month" :startDate "2026-01-10")
  (outlay-test-press "S e e RET 2026-01-01 RET DEL DEL 20 RET")
  (should (string-prefix-p "The end date must not be before the start date" (car outlay-test-prompts))))

(outlay-deftest outlay-schedules-a-row
  (outlay-test-add-categories "Home")
  (outlay-test-add "Rent" "900" "2026-01-31" :categoryName "Home")
  (outlay-test-press "@ RET")
  (outlay-test-said "\"Rent\" is next due on 2026-02-28")
  (outlay-test-press "S")
  (outlay-test-rows "2026-02-28 Rent month Home -900.00 USD Main"))

(outlay-deftest outlay-schedules-a-transfer-from-the-leg-that-receives
  (outlay-test-add-account "Savings")
  (outlay-test-press "T RET RET 50 RET 2026-03-01 RET")
  (outlay-test-go-to "Transfer from")
  (outlay-test-press "@ week RET S")
  (outlay-test-rows "2026-03-08 Transfer to Savings week to Savings -50.00 USD Main"))

(outlay-deftest outlay-accepts-and-dismisses-what-recurs
  (let ((today (outlay-today)))
    (dolist (days '(-28 -21 -14 -7 0))
      (outlay-test-add "Veg box" "20" (outlay-date-after today days))
      (outlay-test-add "Paper" "3" (outlay-date-after today days)))
    (outlay-test-press "S")
    (outlay-test-shows "0 schedules, and 2 suggested")
    (outlay-test-press "RET d")
    (outlay-test-rows (concat (outlay-date-after today 7) " Veg box week -20.00 USD Main"))))

(provide 'outlay-schedules-tests)

;;; outlay-schedules-tests.el ends here
