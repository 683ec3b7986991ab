--- Assigns or clears one transaction's category.
local Screen = require("outlay.screen")
local colors = require("outlay.colors")
local write = require("outlay.write")

local M = {}

local function assignment(screen, category)
  return vim.tbl_extend("error", { ids = { screen.view.wanted.transactionId } }, category)
end

local function save(screen, method, params, message)
  write.send(method, params, function()
    if vim.api.nvim_buf_is_valid(screen.buffer) then
      vim.api.nvim_buf_delete(screen.buffer, {})
    end
    write.say(message)
  end)
end

local function assign(screen, row)
  save(screen, "transaction/assignCategory", assignment(screen, { categoryId = row.id }), "Filed under " .. row.path)
end

local function clear(screen)
  save(screen, "transaction/assignCategory", assignment(screen, { categoryId = vim.NIL }), "Cleared the category")
end

local function assign_new(screen)
  vim.ui.input({ prompt = "New category: " }, function(answer)
    local name = vim.trim(answer or "")
    if name ~= "" then
      local operations = {
        { method = "category/create", params = { name = name } },
        { method = "transaction/assignCategory", params = assignment(screen, { categoryName = name }) },
      }
      save(screen, "store/batch", { operations = operations }, "Filed under " .. name)
    end
  end)
end

local spec = {
  name = "picker",
  query = "category/picker",
  keys = {
    { "<CR>", "assign", assign, hint = true, needs_row = true },
    { "x", "clear", clear, hint = true },
    { "a", "new", assign_new, hint = true },
  },
}

function spec.heading(view)
  return { { { "Category for " .. view.summary.transaction.title, "OutlayHeading" } } }
end

function spec.body(view)
  if #view.rows == 0 then
    return { { { "No categories yet. Press a to make one.", "OutlayMuted" } } }
  end
  return vim.tbl_map(function(row)
    return {
      row = row,
      is_default = row.selected,
      { row.selected and "✓ " or "  " },
      { row.path, colors.category(row.colorHex) },
    }
  end, view.rows)
end

-- In half a window, the heading and the keys would scroll out of sight.
function spec.after_draw(screen)
  local window = vim.fn.bufwinid(screen.buffer)
  if window ~= -1 and screen.view.rows and not screen.is_sized then
    screen.is_sized = true
    vim.api.nvim_win_set_height(window, #screen.lines + 1)
    vim.api.nvim_win_call(window, function() vim.fn.winrestview({ topline = 1 }) end)
  end
end

function M.open(transaction_id)
  vim.cmd("belowright split")
  Screen.open(spec, { transactionId = transaction_id })
end

return M
