--- The keys that the list and the detail screen share.
local form = require("outlay.form")
local paging = require("outlay.paging")
local picker = require("outlay.screens.picker")
local write = require("outlay.write")

local function show_saved(screen)
  return function(transaction)
    screen:focus(transaction.id)
    write.say("Saved " .. transaction.title)
  end
end

local function add(screen)
  form.add(screen.view.wanted.categoryId, show_saved(screen))
end

local function edit(screen, row)
  form.edit(row, show_saved(screen))
end

local function delete(_, row)
  write.send("transaction/delete", { ids = { row.id } }, function()
    write.say(("Deleted %s (u to undo)"):format(row.title))
  end)
end

local function travel(method, verb)
  return function()
    write.send(method, {}, function(result) write.say(verb .. " " .. result.step.label) end)
  end
end

return {
  { "a", "add", add, hint = true },
  { "e", "edit", edit, hint = true, needs_row = true },
  { "c", "category", function(_, row) picker.open(row.id) end, hint = true, needs_row = true },
  { "dd", "delete", delete, needs_row = true },
  { "u", "undo", travel("history/undo", "Undid") },
  { "<C-r>", "redo", travel("history/redo", "Redid") },
  { "]]", "next page", function(screen) paging.turn(screen, 1) end, hint = true },
  { "[[", "previous page", function(screen) paging.turn(screen, -1) end },
}
