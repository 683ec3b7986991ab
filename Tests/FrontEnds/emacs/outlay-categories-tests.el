;;; outlay-categories-tests.el --- Tests of the categories and the rules  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(outlay-deftest outlay-adds-renames-and-deletes-a-category
  (outlay-test-press "G + Work RET RET" "e k RET inc RET" "+ Work: RET RET Pay RET" "e n RET s: RET DEL RET")
  (outlay-test-rows "Work income 0" "Work:Pays expense 0")
  (outlay-test-press "d + Work:Tips RET RET")
  (outlay-test-rows "Work income 0" "Work:Tips income 0"))

(outlay-deftest outlay-asks-where-the-transactions-of-a-deleted-category-go
  (outlay-test-add-categories "Cafe" "Food")
  (outlay-test-add "Tea" "2" "2026-03-01" :categoryName "Cafe")
  (outlay-test-press "G d foo RET RET")
  (outlay-test-rows "2026-03-01 C Tea Food -2.00 USD Main")
  (outlay-test-press "G d RET L")
  (outlay-test-rows "2026-03-01 C Tea -2.00 USD Main"))

(outlay-deftest outlay-makes-applies-and-deletes-a-rule
  (outlay-test-add-categories "Fun")
  (outlay-test-add "Cinema" "3" "2026-03-03")
  (outlay-test-add "Cinema" "4" "2026-02-03")
  (outlay-test-press "r fun RET E !")
  (outlay-test-said "The rules would change nothing")
  (outlay-test-shows "Cinema Fun -4.00" "*Outlay*")
  (outlay-test-rows "payee is \"Cinema\" → Fun")
  (outlay-test-add "Cinema" "5" "2026-03-05")
  (outlay-test-press "! n")
  (outlay-test-shows "Cinema -5.00" "*Outlay*")
  (outlay-test-press "! y")
  (outlay-test-shows "Cinema Fun -5.00" "*Outlay*")
  (outlay-test-press "d")
  (outlay-test-shows "No rules"))

(provide 'outlay-categories-tests)

;;; outlay-categories-tests.el ends here
