--- The tree of categories.
local Screen = require("outlay.ui.screen")
local canvas = require("outlay.ui.canvas")
local colors = require("outlay.ui.colors")
local columns = require("outlay.ui.columns")
local detail = require("outlay.screens.detail")
local form = require("outlay.prompts.form")
local write = require("outlay.server.write")

local M = {}

---@type outlay.Column[]
local shown = {
  { title = "Category", shrinks = true, cell = function(row) return row.path, colors.category(row.colorHex) end },
  columns.words("Kind", "kind", "OutlayMuted"),
  { title = "Transactions", is_figure = true, cell = function(row) return tostring(row.subtreeCount) end },
}

local kind_field = { id = "kind", label = "Kind", ask = form.choosing({ "expense", "income" }) }

---@param screen outlay.Screen
local function add(screen)
  local path_field = { id = "path", label = "Category", hint = "such as Food:Groceries" }
  local saved = form.run({ path_field, kind_field }, function(answers) return write.try("category/create", answers) end)
  screen:focus(saved.category.id)
end

---@param category table
local function edit(_, category)
  form.run({ { id = "name", label = "Name" }, kind_field }, function(answers)
    return write.try("category/update", vim.tbl_extend("error", answers, { id = category.id }))
  end, category)
end

---@param category table
local function delete(_, category)
  write.save("category/delete", { id = category.id })
end

---@type outlay.ScreenSpec
local spec = {
  name = "categories",
  query = "category/list",
  keys = {
    { "<CR>", "transactions", function(_, row) detail.open(row.id) end, takes = "row", hint = true },
    { "a", "add", add, hint = true },
    { "e", "edit", edit, takes = "row", repeats = true, hint = true },
    { "dd", "delete", delete, takes = "row", repeats = true, hint = true },
  },
  heading = function() return { canvas.title("Categories") } end,
  body = function(view, width) return columns.lay_out(view.rows, shown, width) end,
  when_empty = function() return "No categories yet. Press a to make one." end,
}

function M.open()
  Screen.open(spec, {})
end

return M
