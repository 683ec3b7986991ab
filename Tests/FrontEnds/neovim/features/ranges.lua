return function(test)
  for name, case in pairs({
    category = { keys = "cFood<CR>", told = "put 2 transactions in Food", after = "B Food 1.00 USD\n2026-03-26 C -" },
    tag = { keys = "#trip<CR>", told = "Tagged 2 transactions", after = "B #trip - 1.00 USD\n2026-03-26 C -" },
    cleared = { keys = "x", told = "Marked 2 transactions pending", after = "? B - 1.00 USD\n2026-03-26 C -" },
    delete = { keys = "d", told = "Deleted 2 transactions", after = "keys\n\n2026-03-26 C -" },
  }) do
    test(name .. " is one undo step, and passes over the heading", function(user, books)
      books:add_each("A", "B", "C")
      user:opens("list")
      user:types("jVgg" .. case.keys)
      user:is_told(case.told)
      user:sees(case.after)
      user:types("u")
      user:sees("A - 1.00 USD\n2026-03-27 B - 1.00 USD")
      user:is_on("USD")
    end)
  end

  test("a save elsewhere does not move other rows into the range", function(user, books)
    books:add_each("A", "B", "C")
    user:opens("list")
    user:types("jVj")
    user:is_on("C")
    books:add("New", { date = "2026-03-30" })
    user:has_received_every_push()
    user:types("d")
    user:is_told("Deleted 2 transactions")
    user:sees("New - 1.00 USD\n2026-03-28 A -")
  end)

  test("the screen catches up when the range is given up", function(user, books)
    books:add_each("A")
    user:opens("list")
    user:types("V")
    books:add("New")
    user:has_received_every_push()
    user:types("<Esc>")
    user:sees("New")
  end)

  test("a tag that all the rows have comes off", function(user, books)
    books:add("A", { tags = { "Trip" } })
    books:add("B", { tags = { "Trip", "work" } })
    user:opens("list")
    user:types("Vj#")
    user:is_offered("> Trip take it off\n work\n")
    user:types("trip<CR>")
    user:sees("B #work - 1.00 USD\n2026-03-01 A -")
  end)

  test("a category passes over splits", function(user, books)
    books:add("Mixed", { amount = "2", splits = { { amount = "1" }, { rest = true } } })
    books:add("Plain")
    user:opens("list")
    user:types("VjcFood<CR>")
    user:is_told('Put "Plain" in Food, passing over 1 split')
    user:sees("Mixed (split)")
  end)

  test("a change for one row is not repeated on several", function(user, books)
    books:add_each("A", "B")
    user:opens("list")
    user:types("S<CR>Vj.")
    user:is_told("one row at a time")
  end)
end
