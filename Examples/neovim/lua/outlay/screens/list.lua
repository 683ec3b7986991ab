--- All transactions, or those that match a search.
local Screen = require("outlay.ui.screen")
local detail = require("outlay.screens.detail")
local ledger = require("outlay.ui.ledger")
local paging = require("outlay.ui.paging")
local search = require("outlay.keys.search")
local transaction_keys = require("outlay.keys.transactions")

local M = {}

---@type outlay.ScreenSpec
local spec = {
  name = "list",
  query = "transaction/list",
  keys = transaction_keys.with({
    search.start,
    search.clear,
    { "<CR>", "category detail", function(_, row) detail.open(row.categoryId) end, takes = "row" },
  }),
  heading = function(view) return ledger.heading(view, search.title(view) or "Expenses") end,
  body = function(view, width) return ledger.list(view.rows, width) end,
  when_empty = function(view)
    return search.title(view) and "Nothing matches." or "No expenses yet. Press a to add one, or I to import a file."
  end,
  after_draw = paging.leave_empty_page,
}

---@param words? string
function M.search(words)
  Screen.open(spec, paging.first({ filter = { search = words ~= "" and words or nil } }))
end

function M.open()
  M.search(nil)
end

return M
