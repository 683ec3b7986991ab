local controls = "寿司\n\27[31m\194\155\226\128\174x"
local shown = "寿司 [31m x"

---@param user User
---@return integer[]
local function row_widths(user)
  return user:lua([[return vim.tbl_map(vim.fn.strwidth, vim.fn.getline(vim.fn.line("$") - 1, "$"))]])
end

return function(test)
  test("control characters are hidden but kept, and wide ones line up", function(user, books)
    books:add("Plain")
    local odd = books:add(controls, { notes = controls })
    user:opens("list")
    user:is_on(shown)
    assert(row_widths(user)[1] == row_widths(user)[2])
    user:types("e<CR><C-u>2<CR><CR>")
    user:is_on("2.00 USD")
    assert(books:call("transaction/get", { id = odd.id }).transaction.title == odd.title)
    user:types("K")
    user:is_offered("Notes " .. shown)
    user:types("a寿")
    user:is_offered(shown)
    user:types("<Esc>dd")
    user:is_told("Deleted")
    assert(not user:view().messages:find("[\27^]"))
  end)

  test("long text is cut so that the figures fit the window", function(user, books)
    books:add_categories(("Category"):rep(10))
    books:add("Plain")
    books:add(("Title "):rep(100), { amount = "1234567.89", categoryName = ("Category"):rep(10) })
    user:opens("list")
    user:is_on("… 1234567.89 USD")
    assert(vim.deep_equal(row_widths(user), { 80, 80 }))
  end)

  test("what looks like a pattern or a command is only text", function(user, books)
    books:add_account("[a-z]%d|q")
    books:add_account("Visa")
    user:opens("list")
    user:types("a%s|qa!<CR>1<CR><CR>[a-z]%<CR>c%1 .*<CR>#%d<CR>")
    user:is_on("%s|qa! #%d %1 .* 1.00 USD")
    assert(books:rows("transaction/list")[1].accountName == "[a-z]%d|q")
    user:types("I" .. books:file({ "Date,Payee,Amount", "2026-03-04,CAFE,-4.50" }, " `x` %#*.csv") .. "<CR>vi<CR>")
    user:sees("Visa 1 transaction")
  end)
end
