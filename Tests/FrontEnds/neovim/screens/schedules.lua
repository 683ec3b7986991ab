local calendar = require("support.calendar")

---@param books Books
local function pay_fortnightly(books)
  for fortnights = 0, 4 do
    books:add("Music", { amount = "9.99", date = calendar.day(-14 * fortnights - 1) })
  end
end

return function(test)
  test("add, edit, categorise and delete", function(user)
    user:opens("schedules")
    user:types("aRent<CR>900<CR><CR>2026-01-31<CR>")
    user:is_on("Rent month 2026-01-31 Main 900.00 USD")
    user:types("e<CR><C-u>950<CR>3 m<CR><CR>")
    user:is_on("Rent 3 months 2026-01-31 Main 950.00 USD")
    user:types("cHome<CR>")
    user:is_on("2026-01-31 Home Main")
    user:types("<CR>")
    user:is_told("a schedule already")
    user:types("dd")
    user:sees("No schedules yet")
  end)

  test("a new period counts from the next date, and an ended schedule is asked for none", function(user, books)
    local gym = { title = "Gym", amount = "9", unit = "month", startDate = "2026-01-10" }
    local id = books:call("schedule/create", gym).schedule.id
    books:call("schedule/skip", { scheduleId = id, endDate = "2026-02-10" })
    user:opens("schedules")
    user:types("e<CR><CR>year<CR><CR>")
    user:is_on("Gym year 2026-03-10")
    books:call("schedule/update", { id = id, endDate = "2026-04-01" })
    books:call("schedule/skip", { scheduleId = id, endDate = "2026-04-01" })
    user:is_on("ended")
    user:types("e!<CR><CR><CR>")
    user:is_on("Gym! year ended")
  end)

  test("a next date after the end is refused in plain words", function(user, books)
    books:call("schedule/create", {
      title = "Gym", amount = "9", unit = "month", startDate = "2026-01-10", endDate = "2026-04-01",
    })
    user:opens("schedules")
    user:types("e<CR><CR><CR><C-u>2026-05-01<CR>")
    user:is_told("The end date must not be before the start date")
  end)

  test("Enter accepts a suggestion", function(user, books)
    pay_fortnightly(books)
    user:opens("schedules")
    user:types("e")
    user:is_told("only a suggestion")
    user:types("<CR>")
    user:sees("1 schedule, 0 suggestions")
    user:sees(("Music 2 weeks %s Main 9.99 USD"):format(calendar.day(13)))
  end)

  test("dd dismisses a suggestion", function(user, books)
    pay_fortnightly(books)
    user:opens("schedules")
    user:sees("1 suggestion")
    user:types("dd")
    user:sees("0 schedules, 0 suggestions")
  end)

  test("S on a transaction schedules the payments after it, as one step", function(user, books)
    books:add_categories("Home")
    books:add("Rent", { amount = "900", date = "2026-01-31", categoryName = "Home" })
    user:opens("list")
    user:types("S<CR>gs")
    user:sees("Rent month 2026-02-28 Home Main 900.00 USD")
    user:types("u")
    user:sees("No schedules yet")
  end)

  test("S on the receiving leg schedules the transfer", function(user, books)
    books:add_account("Yen", { currency = "JPY" })
    books:call("transfer/create", {
      fromAccountName = "Main", toAccountName = "Yen", amount = "10", receivedAmount = "1500", date = "2026-03-01",
    })
    user:opens("list")
    user:moves_to("Transfer from Main")
    user:types("Swe<CR>gs")
    user:sees("Transfer to Yen week 2026-03-08 Main → Yen 10.00 USD")
  end)
end
