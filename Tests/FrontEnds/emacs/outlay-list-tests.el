;;; outlay-list-tests.el --- Tests of the list and its commands  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Run these through outlay-tests.el.

;;; Code:

(require 'outlay-test)

(defun outlay-list-tests--add-three ()
  "Add three transactions, and go to the first row."
  (outlay-test-add-categories "Food:Groceries" "Fun")
  (outlay-test-add "Cinema" "3" "2026-03-03")
  (outlay-test-add "Bakery" "2" "2026-03-02")
  (outlay-test-add "Market" "1" "2026-03-01")
  (outlay-test-go-to "Cinema"))

;;;; Adding

(outlay-deftest outlay-adds-assigns-deletes-and-undoes
  (outlay-test-shows "No transactions")
  (outlay-test-add-categories "Food")
  (outlay-test-press "a Café RET 4.5 RET RET 2026-03-02 RET")
  (outlay-test-said "Added \"Café\", -4.50 USD on 2026-03-02 in Main")
  (outlay-test-shows "spent 4.50")
  (outlay-test-press "c food RET")
  (outlay-test-rows "2026-03-02 C Café Food -4.50 USD Main")
  (outlay-test-press "c RET")
  (outlay-test-rows "2026-03-02 C Café -4.50 USD Main")
  (outlay-test-press "d")
  (outlay-test-rows)
  (outlay-test-press "u")
  (outlay-test-rows "2026-03-02 C Café -4.50 USD Main")
  (outlay-test-press "U")
  (outlay-test-rows))

(outlay-deftest outlay-adds-to-an-open-account-yesterday
  (outlay-test-add-account "Old card" :closed t)
  (outlay-test-add-account "Visa card")
  (cl-letf (((symbol-function 'outlay-today) (lambda () "2024-03-01")))
    (outlay-test-press "a Green SPC tea? RET 2 RET card RET yesterday RET"))
  (outlay-test-rows "2024-02-29 C Green tea? -2.00 USD Visa card"))

(outlay-deftest outlay-completes-a-title-and-offers-its-last-use
  (outlay-test-add-categories "Food:Cafe")
  (outlay-test-add-account "Cash")
  (outlay-test-add "Blue Heron" "4.5" "2026-03-01" :accountName "Cash" :categoryName "Cafe")
  (outlay-test-press "a bl TAB RET RET RET RET 2026-03-02 RET")
  (should (equal (outlay-test-line) "2026-03-02 C Blue Heron Cafe -4.50 USD Cash"))
  (outlay-test-press "a Blue SPC Heron RET RET RET ( RET 2026-03-03 RET")
  (should (equal (outlay-test-line) "2026-03-03 C Blue Heron -4.50 USD Cash")))

(outlay-deftest outlay-makes-an-income-category-for-income
  (outlay-test-add-categories "Food")
  (outlay-test-press "C-u a Pay RET 100 RET Salary RET y RET")
  (outlay-test-shows "spent 0.00, income 100.00"))

(outlay-deftest outlay-asks-again-for-a-refused-value
  (cl-letf (((symbol-function 'outlay-today) (lambda () "2026-03-01")))
    (outlay-test-press "a Tea RET 2x RET soon RET DEL RET C-a C-k today RET"))
  (should (string-prefix-p "The date must be" (car outlay-test-prompts)))
  (outlay-test-rows "2026-03-01 C Tea -2.00 USD Main"))

(outlay-deftest outlay-searches-and-pages
  (let ((outlay-page-size 1))
    (outlay-test-press "g a Café RET 1 RET RET a Tea RET 2 RET RET")
    (outlay-test-shows "1 of 2 (m for more)")
    (outlay-test-press "m")
    (outlay-test-shows "2 of 2")
    (outlay-test-press "/ cafe RET")
    (outlay-test-shows "1 of 1 matching \"cafe\"")))

;;;; Categories

(outlay-deftest outlay-files-by-part-of-a-name-and-repeats
  (outlay-list-tests--add-three)
  (outlay-test-press "n c g r o RET n .")
  (outlay-test-said "Put \"Market\" in Groceries")
  (outlay-test-rows "2026-03-03 C Cinema -3.00 USD Main" "2026-03-02 C Bakery Groceries -2.00 USD Main"
                    "2026-03-01 C Market Groceries -1.00 USD Main")
  (should (equal (outlay-test-categories) '("Food" "Food:Groceries" "Fun"))))

(outlay-deftest outlay-takes-a-whole-path-before-a-likelier-namesake
  (outlay-list-tests--add-three)
  (outlay-test-add-categories "Kids:Fun")
  (outlay-test-add "Cinema" "3" "2026-02-03" :categoryName "Kids:Fun")
  (outlay-test-press "c Fun RET")
  (outlay-test-said "Put \"Cinema\" in Fun"))

(outlay-deftest outlay-offers-the-likely-category-first
  (outlay-list-tests--add-three)
  (outlay-test-add "Cinema" "3" "2026-02-03" :categoryName "Fun")
  (outlay-test-press "c RET")
  (should (equal outlay-test-prompts '("Category (default Fun): ")))
  (should (equal (outlay-test-line) "2026-03-03 C Cinema Fun -3.00 USD Main")))

(outlay-deftest outlay-shows-the-best-categories-as-you-type
  (outlay-list-tests--add-three)
  (let* (shown
         (look (lambda ()
                 (interactive)
                 (push (seq-some (lambda (overlay) (overlay-get overlay 'after-string))
                                 (overlays-in (point-min) (point-max)))
                       shown)))
         (overriding-terminal-local-map `(keymap (f5 . ,look))))
    (outlay-test-press "c zoo <f5> C-a C-k foo <f5> RET")
    (should (equal shown '(" {Food | Food:Groceries}" " {+zoo}")))))

(outlay-deftest outlay-makes-a-category-in-the-same-step
  (outlay-list-tests--add-three)
  (outlay-test-press "c Filn RET n DEL m RET y")
  (should (equal (outlay-test-line) "2026-03-03 C Cinema Film -3.00 USD Main"))
  (outlay-test-press "u")
  (should (equal (outlay-test-categories) '("Food" "Food:Groceries" "Fun")))
  (outlay-test-press "c +Gro RET n .")
  (should (equal (outlay-test-line) "2026-03-02 C Bakery Gro -2.00 USD Main")))

;;;; Many rows

(outlay-deftest outlay-files-marked-rows-as-one-step
  (outlay-list-tests--add-three)
  (outlay-test-press "x x x p p x c fun RET")
  (outlay-test-rows "2026-03-03 C Cinema -3.00 USD Main" "2026-03-02 C Bakery Fun -2.00 USD Main"
                    "2026-03-01 C Market Fun -1.00 USD Main")
  (outlay-test-press "u")
  (outlay-test-said "Undid: Put 2 transactions in Fun"))

(outlay-deftest outlay-deletes-the-region-as-one-step
  (outlay-list-tests--add-three)
  (outlay-test-press "C-SPC n n d")
  (outlay-test-rows "2026-03-01 C Market -1.00 USD Main")
  (outlay-test-press "u")
  (outlay-test-shows "3 of 3"))

(outlay-deftest outlay-marks-the-region-and-unmarks-all
  (outlay-list-tests--add-three)
  (outlay-test-press "C-SPC n n x")
  (outlay-test-rows "* 2026-03-03 C Cinema -3.00 USD Main" "* 2026-03-02 C Bakery -2.00 USD Main"
                    "2026-03-01 C Market -1.00 USD Main")
  (should (equal (outlay-test-refusal "s") "That takes one transaction, not 2"))
  (outlay-test-press "X d")
  (outlay-test-said "Deleted \"Market\""))

(outlay-deftest outlay-changes-no-other-row-if-the-chosen-one-goes-during-the-prompt
  (outlay-list-tests--add-three)
  (outlay-test-add-account "Cash")
  (outlay-test-add-account "Card")
  (pcase-dolist (`(,key . ,answer) '(("c" . "fun RET") ("#" . "trip RET") ("t" . "cash RET")))
    (outlay-test-add "Doomed" "9" "2026-03-09")
    (outlay-test-go-to "Doomed")
    (condition-case nil
        (outlay-test-interrupt key (lambda () (outlay-test-delete "Doomed")) answer)
      (user-error nil))
    (outlay-test-rows "2026-03-03 C Cinema -3.00 USD Main" "2026-03-02 C Bakery -2.00 USD Main"
                      "2026-03-01 C Market -1.00 USD Main")))

(outlay-deftest outlay-spares-a-row-that-enters-the-region-during-the-prompt
  (outlay-list-tests--add-three)
  (outlay-test-interrupt "C-SPC n n c" (lambda () (outlay-test-add "Late" "9" "2026-03-02")) "fun RET")
  (outlay-test-rows "2026-03-03 C Cinema Fun -3.00 USD Main" "2026-03-02 C Late -9.00 USD Main"
                    "2026-03-02 C Bakery Fun -2.00 USD Main" "2026-03-01 C Market -1.00 USD Main"))

(outlay-deftest outlay-keeps-the-last-row-in-the-region-through-a-push
  (outlay-list-tests--add-three)
  (outlay-test-press "n C-SPC M->")
  (outlay-test-add "Late" "9" "2026-03-09")
  (outlay-test-press "d")
  (outlay-test-rows "2026-03-09 C Late -9.00 USD Main" "2026-03-03 C Cinema -3.00 USD Main"))

(outlay-deftest outlay-repeats-no-change-from-another-screen
  (outlay-list-tests--add-three)
  (outlay-test-press "d I")
  (should (equal (outlay-test-refusal ".") "No change to repeat yet")))

(outlay-deftest outlay-tags-and-untags
  (outlay-list-tests--add-three)
  (outlay-test-press "x x # trip RET # tr TAB RET p C-u # RET")
  (outlay-test-rows "2026-03-03 C Cinema #trip -3.00 USD Main" "2026-03-02 C Bakery -2.00 USD Main"
                    "2026-03-01 C Market #trip -1.00 USD Main"))

(outlay-deftest outlay-toggles-cleared
  (outlay-list-tests--add-three)
  (outlay-test-press "C")
  (should (equal (outlay-test-line) "2026-03-03 P Cinema -3.00 USD Main"))
  (outlay-test-press "C")
  (should (equal (outlay-test-line) "2026-03-03 C Cinema -3.00 USD Main")))

;;;; Editing

(outlay-deftest outlay-edits-each-part-and-shows-them
  (outlay-test-add-account "Cash")
  (outlay-test-add "Tea" "2" "2026-03-01")
  (outlay-test-press "e t RET pot RET" "e am RET 7 RET" "e d RET 2026-03-05 RET" "e n RET Blue RET"
                     "e ac RET RET" "e in RET")
  (outlay-test-rows "2026-03-05 C Teapot 7.00 USD Cash")
  (outlay-test-press "RET")
  (outlay-test-shows "Account Cash Status cleared Notes Blue" "*Outlay Help*"))

(outlay-deftest outlay-splits-with-a-rest-and-joins-again
  (outlay-test-add-categories "Food")
  (outlay-test-add "Market" "40" "2026-03-01")
  (outlay-test-press "s foo RET 45x RET +Home:Tools RET -10 RET +Home RET RET DEL RET RET")
  (outlay-test-rows "2026-03-01 C Market (split) -40.00 USD Main")
  (outlay-test-shows "Part 45.00 out, Food Part 10.00 in, Tools Part 5.00 out, Home" "*Outlay Help*")
  (outlay-test-press "e am RET 50 RET foo RET 20 RET hom RET RET RET")
  (outlay-test-shows "Part 20.00 out, Food Part 30.00 out, Home" "*Outlay Help*")
  (should (equal (outlay-test-refusal "c foo RET n") "Nothing changed"))
  (outlay-test-press "c foo RET y")
  (outlay-test-rows "2026-03-01 C Market Food -50.00 USD Main"))

(outlay-deftest outlay-words-a-refused-split
  (outlay-test-add "Market" "40" "2026-03-01")
  (should (equal (outlay-test-refusal "s RET 50 RET RET RET")
                 "The rest would be nothing, as the other parts take 50.00 of 40.00"))
  (should (string-prefix-p "A split takes two parts" (outlay-test-refusal "s RET RET"))))

(outlay-deftest outlay-makes-edits-and-unlinks-a-transfer
  (outlay-test-add "ATM" "60" "2026-03-01")
  (should (string-prefix-p "That takes another open account" (outlay-test-refusal "t")))
  (outlay-test-add-account "Cash")
  (outlay-test-press "t Cash RET e am RET 70 RET")
  (outlay-test-rows "2026-03-01 C Transfer from Main (transfer) 70.00 USD Cash"
                    "2026-03-01 C ATM (transfer) -70.00 USD Main")
  (outlay-test-press "t y")
  (should (equal (outlay-test-line) "2026-03-01 C ATM -70.00 USD Main")))

(outlay-deftest outlay-asks-what-arrives-in-another-currency
  (outlay-test-add-account "Yen" :currency "JPY")
  (outlay-test-press "T RET RET 10 RET 2026-03-01 RET 1500 RET")
  (should (string-suffix-p "\nReceived amount: " (car outlay-test-prompts)))
  (outlay-test-shows "1500 JPY Yen"))

(outlay-deftest outlay-merges-marked-rows-or-a-chosen-one
  (outlay-list-tests--add-three)
  (outlay-test-press "x x = bak RET")
  (outlay-test-rows "2026-03-02 C Bakery -2.00 USD Main" "2026-03-01 C Market -1.00 USD Main")
  (outlay-test-press "= mark RET")
  (outlay-test-rows "2026-03-02 C Bakery -2.00 USD Main"))

(outlay-deftest outlay-asks-again-once-for-the-amount-of-both-legs
  (outlay-test-add-account "Cash")
  (outlay-request :transfer/create :fromAccountName "Main" :toAccountName "Cash" :amount "10")
  (outlay-test-shows "Transfer to Cash")
  (outlay-test-go-to "Transfer to Cash")
  (outlay-test-press "e am RET 12xy RET DEL RET DEL RET")
  (should (equal (outlay-member-of-each (outlay-query :transaction/list) :amount) ["12.00" "12.00"])))

(provide 'outlay-list-tests)

;;; outlay-list-tests.el ends here
