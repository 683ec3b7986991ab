local screens = {
  { keys = "ga", heading = "Accounts\n" },
  { keys = "gi", heading = "Inbox 0" },
  { keys = "gm", heading = "Matches 0" },
  { keys = "gb", heading = "Budgets for" },
  { keys = "gd", heading = "Due by" },
  { keys = "gs", heading = "Schedules 0" },
  { keys = "gr<CR>0<CR>", heading = "Reconcile Main" },
  { keys = "gc", heading = "Categories\n" },
  { keys = "gR", heading = "Rules 0" },
  { keys = "gl", heading = "Expenses 0" },
}

return function(test)
  test("each screen leads to the next, in one window, and lists its keys", function(user)
    user:opens("list")
    for _, screen in ipairs(screens) do
      user:types(screen.keys .. "?")
      user:sees(screen.heading)
      user:is_offered("gi inbox")
    end
    user:types("j")
    user:waits_for("one window", function() return user:lua("return #vim.api.nvim_list_wins()") == 1 end)
  end)

  test("the command completes, and names the screens if given another", function(user)
    user:types(":OutlayOpen bu<Tab><CR>")
    user:sees("Budgets for")
    user:types(":OutlayOpen nowhere<CR>")
    user:is_told("The screens are list, accounts")
  end)

  test(":edit leaves the screen live", function(user, books)
    books:add("Tea")
    user:opens("list")
    user:types(":edit<CR>")
    books:add("Tram")
    user:sees("2 transactions")
    user:is_on("Tea")
  end)

  test("the answer to a prompt that never came is not run as keys", function(user, books)
    books:add("Tea")
    user:opens("list")
    user:types("ggcGdd<CR>")
    user:is_told("Move the cursor to a row first")
    user:types(":normal c<CR>")
    user:is_told("Move the cursor to a row first")
    assert(#books:rows("transaction/list") == 1)
  end)

  test("unsaved work keeps its window", function(user)
    user:types("iDraft<Esc>:OutlayOpen inbox<CR>")
    user:sees("Inbox")
    user:types("q")
    user:sees("Draft")
  end)

  test("a prompt may answer later, as those of other plugins do", function(user, books)
    books:add_each("Tea", "Tram")
    user:lua([[vim.ui.input = function(_, confirm) vim.defer_fn(function() confirm("tram") end, 20) end]])
    user:opens("list")
    user:types("/")
    user:sees("1 transaction\n")
  end)
end
