;;; outlay-inbox-tests.el --- Tests of the inbox  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(defun outlay-inbox-tests--fill ()
  "Open an inbox in which the first two of three payees have a suggestion."
  (outlay-test-add-categories "Food:Groceries" "Food:Cafe" "Fun")
  (outlay-test-add "BLUE HERON #1" "4" "2026-02-01" :categoryName "Cafe")
  (outlay-test-add "ODEON" "9" "2026-02-01" :categoryName "Fun")
  (outlay-test-add "BLUE HERON #2" "4" "2026-03-01")
  (outlay-test-add "BLUE HERON #3" "5" "2026-03-02")
  (outlay-test-add "ODEON" "9" "2026-03-04")
  (outlay-test-add "FRESHWAY" "30" "2026-03-03")
  (outlay-test-press "I"))

(outlay-deftest outlay-files-a-suggested-group-with-one-key
  (outlay-inbox-tests--fill)
  (outlay-test-rows "BLUE HERON 2 -9.00 USD Food:Cafe" "ODEON 1 -9.00 USD Fun" "FRESHWAY 1 -30.00 USD")
  (outlay-test-press "RET")
  (outlay-test-said "Put \"BLUE HERON\" in Food:Cafe")
  (outlay-test-press "RET" "c g r o RET")
  (outlay-test-said "Put \"FRESHWAY\" in Food:Groceries")
  (outlay-test-shows "Nothing to file"))

(outlay-deftest outlay-accepts-all-suggestions-and-asks-for-the-rest
  (outlay-inbox-tests--fill)
  (outlay-test-press "!")
  (outlay-test-rows "FRESHWAY 1 -30.00 USD")
  (outlay-test-press "RET +Shops RET")
  (outlay-test-shows "FRESHWAY Shops" "*Outlay*"))

(outlay-deftest outlay-accepts-the-marked-suggestions
  (outlay-inbox-tests--fill)
  (outlay-test-press "n x x RET")
  (outlay-test-rows "BLUE HERON 2 -9.00 USD Food:Cafe" "* FRESHWAY 1 -30.00 USD"))

(outlay-deftest outlay-overrules-a-suggestion-and-repeats
  (outlay-inbox-tests--fill)
  (outlay-test-press "c gro RET .")
  (outlay-test-said "Put \"ODEON\" in Food:Groceries")
  (outlay-test-rows "FRESHWAY 1 -30.00 USD"))

(outlay-deftest outlay-repeats-an-acceptance-with-each-payees-own-suggestion
  (outlay-inbox-tests--fill)
  (outlay-test-press "RET .")
  (outlay-test-said "Put \"ODEON\" in Fun")
  (outlay-test-press ". gro RET")
  (outlay-test-said "Put \"FRESHWAY\" in Food:Groceries"))

(outlay-deftest outlay-ends-the-region-whose-suggestions-it-accepts
  (outlay-inbox-tests--fill)
  (outlay-test-press "C-SPC n C-e RET")
  (outlay-test-rows "FRESHWAY 1 -30.00 USD")
  (should-not (region-active-p)))

(outlay-deftest outlay-files-no-other-payee-if-the-chosen-one-goes-during-the-prompt
  (outlay-inbox-tests--fill)
  (outlay-test-go-to "FRESHWAY")
  (let ((file-it (lambda ()
                   (outlay-request :transaction/updateWhere :filter '(:text "FRESHWAY") :set '(:categoryName "Fun")))))
    (should-error (outlay-test-interrupt "c" file-it "gro RET") :type 'user-error))
  (outlay-test-rows "BLUE HERON 2 -9.00 USD Food:Cafe" "ODEON 1 -9.00 USD Fun"))

(outlay-deftest outlay-makes-a-rule-and-renames-from-the-inbox
  (outlay-inbox-tests--fill)
  (outlay-test-press "r RET e The SPC Odeon RET RET")
  (should (equal (outlay-member-of-each (outlay-query :rule/list) :description)
                 ["payee is \"BLUE HERON\" → Food:Cafe"]))
  (outlay-test-shows "The Odeon Fun" "*Outlay*"))

(outlay-deftest outlay-opens-transfers-splits-and-merges-a-payee
  (outlay-inbox-tests--fill)
  (outlay-test-add-account "Cash")
  (outlay-test-press "o")
  (outlay-test-rows "2026-03-02 C BLUE HERON #3 -5.00 USD Main" "2026-03-01 C BLUE HERON #2 -4.00 USD Main")
  (outlay-test-press "q = RET t RET")
  (outlay-test-said "Made \"BLUE HERON #3\" a transfer to Cash")
  (outlay-test-go-to "FRESHWAY")
  (outlay-test-press "s fun RET 1 RET gro RET RET")
  (outlay-test-rows "ODEON 1 -9.00 USD Fun")
  (outlay-test-shows "FRESHWAY (split)" "*Outlay*"))

(provide 'outlay-inbox-tests)

;;; outlay-inbox-tests.el ends here
