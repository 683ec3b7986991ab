---@param books Books
---@return string?
local function saved_notes(books)
  local notes = books:rows("transaction/list")[1].notes
  return notes ~= vim.NIL and notes or nil
end

return function(test)
  test("keep their lines, are not read for modelines, and can be cleared", function(user, books)
    books:add("Dinner", { notes = "With Ana\nvim: tabstop=3" })
    user:opens("list")
    user:types("NA and Bo<Esc>:doautocmd BufEnter<CR>")
    user:sees("With Ana and Bo\nvim")
    assert(user:lua("return vim.bo.tabstop") == 8)
    user:types("ZZ")
    user:is_on("Dinner")
    assert(saved_notes(books) == "With Ana and Bo\nvim: tabstop=3")
    user:types("NdG:wq<CR>")
    user:is_told('Changed the notes of "Dinner"')
    assert(saved_notes(books) == nil)
  end)

  test("outlast other changes to the row, and replace newer notes only with a bang", function(user, books)
    local id = books:add("Dinner").id
    user:opens("list")
    user:types("NiMine<Esc>")
    user:sees("Mine")
    books:call("transaction/update", { id = id, amount = "2" })
    user:types(":w<CR>")
    user:is_told("Changed the notes")
    books:call("transaction/update", { id = id, notes = "Theirs" })
    user:types("A too<Esc>:wq<CR>")
    user:is_told("changed elsewhere")
    user:sees("Mine too")
    assert(saved_notes(books) == "Theirs")
    user:types(":wq!<CR>")
    user:is_on("Dinner")
    assert(saved_notes(books) == "Mine too")
  end)

  test("written under another name go to that file, and not to the books", function(user, books)
    books:add("Dinner")
    local copy = books.path .. ".txt"
    user:opens("list")
    user:types(("NiDraft<Esc>:w %s<CR>:q!<CR>"):format(vim.fn.fnameescape(copy)))
    user:waits_for("the file or a save", function() return vim.fn.filereadable(copy) == 1 or saved_notes(books) end)
    user:is_on("Dinner")
    assert(saved_notes(books) == nil)
    assert(vim.fn.readfile(copy)[1] == "Draft")
  end)

  test("are not emptied by a reload that fails", function(user, books)
    local id = books:add("Dinner", { notes = "With Ana" }).id
    user:opens("list")
    user:types("N")
    user:sees("With Ana")
    books:call("transaction/delete", { ids = { id } })
    user:types(":e!<CR>")
    user:is_told("no longer exists")
    books:call("history/undo")
    user:types(":wq<CR>")
    user:is_on("Dinner")
    assert(saved_notes(books) == "With Ana")
  end)
end
