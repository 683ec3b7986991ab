;;; outlay-accounts-tests.el --- Tests of accounts and registers  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(outlay-deftest outlay-adds-edits-and-deletes-an-account
  (outlay-test-press "A + Card RET cr RET RET -200 RET")
  (outlay-test-rows "Main checking 0.00 USD 0.00" "Card credit -200.00 USD -200.00")
  (outlay-test-shows "Net worth -200.00 USD")
  (outlay-test-press "e n RET s RET" "e o RET -5 RET" "e k RET lo RET" "e cu RET EUR RET" "e cl RET")
  (should (equal (outlay-test-line) "Cards loan, closed -5.00 EUR -5.00"))
  (outlay-test-press "e reo RET")
  (should (equal (outlay-test-line) "Cards loan -5.00 EUR -5.00"))
  (outlay-test-press "d")
  (outlay-test-rows "Main checking 0.00 USD 0.00")
  (should (equal (outlay-test-refusal "d") "The default account cannot be deleted")))

(outlay-deftest outlay-asks-again-for-a-choice-that-fits-nothing
  (outlay-test-press "A + Card RET .* RET sav RET RET RET")
  (should (equal (outlay-test-line) "Card savings 0.00 USD 0.00")))

(outlay-deftest outlay-shows-a-register-and-adds-to-it
  (outlay-test-add-account "Cash" :openingBalance "50")
  (outlay-test-add "Elsewhere" "9" "2026-03-01")
  (outlay-test-add "Tea" "2" "2026-03-01" :accountName "Cash" :status "pending")
  (outlay-test-press "A n RET a Bun RET 3 RET RET 2026-03-02 RET")
  (outlay-test-rows "2026-03-02 C Bun -3.00 45.00" "2026-03-01 P Tea -2.00 48.00")
  (outlay-test-shows "Cash: balance 45.00 USD, cleared 47.00")
  (outlay-test-press "M-x outlay-register RET mai RET")
  (outlay-test-rows "2026-03-01 C Elsewhere -9.00 -9.00"))

(outlay-deftest outlay-says-that-the-account-of-a-register-is-gone
  (outlay-test-add-account "Cash")
  (outlay-test-press "A n RET A d")
  (outlay-test-shows "That is no longer in the books" "*Outlay: Cash*"))

(provide 'outlay-accounts-tests)

;;; outlay-accounts-tests.el ends here
