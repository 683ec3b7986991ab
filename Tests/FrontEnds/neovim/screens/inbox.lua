--- Two groups that have a suggestion, and then two that have none.
---@param books Books
local function fill(books)
  books:add_categories("Coffee", "Food:Groceries", "Travel")
  books:add("BLUE HERON CAFE #1", { categoryName = "Coffee", date = "2026-01-01" })
  books:add("FRESHWAY 1", { categoryName = "Groceries", date = "2026-01-02" })
  books:import({
    "2026-03-01,BLUE HERON CAFE #2,-4.00", "2026-03-02,BLUE HERON CAFE #3,-5.00", "2026-03-03,BLUE HERON CAFE #4,-6.00",
    "2026-03-04,FRESHWAY 2,-30.00", "2026-03-05,FRESHWAY 3,-40.00",
    "2026-03-07,METRO,-2.00", "2026-03-06,AIRLINE,-200.00",
  })
end

return function(test)
  test("one key files a suggested group, and four and Enter any other", function(user, books)
    fill(books)
    user:opens("inbox")
    user:sees("Inbox 7 transactions, 4 payees")
    user:is_on("BLUE HERON CAFE 3 -15.00 USD Coffee")
    user:types("<CR>")
    user:is_told("Put 3 transactions in Coffee")
    user:outruns_the_server("<CR>ctra<CR>.")
    user:sees("Everything has a category")
    user:types("gc")
    user:sees("Coffee expense 4\nFood expense 3\nFood:Groceries expense 3\nTravel expense 2")
  end)

  test("Enter asks where there is no suggestion, and A accepts all that there are", function(user, books)
    fill(books)
    user:opens("inbox")
    user:types("A")
    user:sees("2 transactions, 2 payees")
    user:types("<CR>Transit<CR>")
    user:is_told("put 1 transaction in Transit")
  end)

  test("a repeat takes each group's own suggestion, and otherwise the category that was given", function(user, books)
    fill(books)
    user:opens("inbox")
    user:types("<CR>.<CR>tra<CR>.gc")
    user:sees("Coffee expense 4\nFood expense 3\nFood:Groceries expense 3\nTravel expense 2")
  end)

  test("a range is one step", function(user, books)
    fill(books)
    user:opens("inbox")
    user:types("VjcTreats<CR>")
    user:is_told("put 5 transactions in Treats")
    user:types("u")
    user:sees("7 transactions, 4 payees")
    assert(#books:rows("category/search", { text = "Treats" }) == 0)
  end)

  test("R also makes a rule, and e renames", function(user, books)
    fill(books)
    user:opens("inbox")
    user:types("ReFreshway<CR><CR>gR")
    user:sees('payee is "BLUE HERON CAFE" → Coffee')
    user:types("gl")
    user:sees("2026-03-05 Freshway Groceries 40.00 USD")
  end)

  test("o opens a group's transactions", function(user, books)
    fill(books)
    user:opens("inbox")
    user:types("jo")
    user:sees("FRESHWAY 2 transactions\nSpent 70.00 USD")
    user:types("ddq")
    user:sees("FRESHWAY 1 -30.00 USD")
  end)

  test("points out likely transfers", function(user, books)
    books:add_account("Visa")
    books:add("Bill")
    books:add("Thanks", { direction = "in", accountName = "Visa" })
    user:opens("inbox")
    user:sees("1 likely transfer to link first")
  end)
end
