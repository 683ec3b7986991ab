local calendar = require("support.calendar")

---@param books Books
local function schedule_weekly(books)
  books:call("schedule/create", { title = "Gym", amount = "9", unit = "week", startDate = calendar.day(-3) })
end

return function(test)
  test("post and skip, a row or a range", function(user, books)
    schedule_weekly(books)
    user:opens("due")
    user:sees("5 payments\nSpent 45.00 USD")
    user:is_on(calendar.day(-3) .. " Gym Main -9.00 USD overdue")
    user:types("ps")
    user:is_told('Skipped "Gym" of ' .. calendar.day(4))
    user:types("Vjs")
    user:sees("1 payment\n")
    user:types("gl")
    user:sees("1 transaction\n")
    user:is_on(calendar.day(-3) .. " ? Gym")
  end)

  test("looks further, and less far", function(user, books)
    schedule_weekly(books)
    user:opens("due")
    user:types("]]")
    user:sees(("Due by %s 10 payments"):format(calendar.day(60)))
    user:types("[[[[[[")
    user:sees(("Due by %s 1 payment\n"):format(calendar.day(0)))
  end)

  test("add a schedule", function(user)
    user:opens("due")
    user:sees("Nothing is due")
    user:types("aPay<CR>+900<CR>year<CR><CR>")
    user:sees(calendar.day(0) .. " Pay Main 900.00 USD")
  end)
end
