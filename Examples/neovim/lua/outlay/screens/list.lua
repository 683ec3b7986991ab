--- All transactions, or those that match a search.
local Screen = require("outlay.screen")
local detail = require("outlay.screens.detail")
local ledger = require("outlay.ledger")
local paging = require("outlay.paging")
local transaction_keys = require("outlay.transaction_keys")

local M = {}

local function params_for(search)
  return paging.first({ filter = search and search ~= "" and { text = search } or nil })
end

local function search(screen)
  vim.ui.input({ prompt = "Search: " }, function(answer)
    if answer then
      screen.view:load(params_for(answer))
    end
  end)
end

local function clear_search(screen)
  if screen.view.wanted.filter then
    screen.view:load(params_for(nil))
  end
end

local spec = {
  name = "expenses",
  query = "transaction/list",
  after_draw = paging.leave_empty_page,
  keys = vim.list_extend(vim.list_extend({}, transaction_keys), {
    { "/", "search", search, hint = true },
    { "<BS>", "clear search", clear_search },
    { "<CR>", "category detail", function(_, row) detail.open(row.categoryId) end, needs_row = true },
  }),
}

function spec.heading(view)
  local filter = view.params.filter
  return ledger.heading(view, filter and ('Search "%s" (<BS> clears)'):format(filter.text) or "Expenses")
end

function spec.body(view, width)
  return ledger.body(view, width, view.params.filter and "Nothing matches." or "No expenses yet. Press a to add one.")
end

function M.open(search_text)
  if vim.bo.modified then
    vim.cmd("split")
  end
  Screen.open(spec, params_for(search_text))
end

return M
