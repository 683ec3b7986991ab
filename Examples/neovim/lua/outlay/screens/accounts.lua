--- The accounts, and the net worth.
local Screen = require("outlay.ui.screen")
local account = require("outlay.actions.account")
local canvas = require("outlay.ui.canvas")
local columns = require("outlay.ui.columns")
local register = require("outlay.screens.register")
local transfer = require("outlay.actions.transfer")

local M = {}

---@type outlay.Column[]
local shown = {
  columns.words("Account", "name"),
  { title = "Kind", cell = function(row) return row.kind .. (row.closed and ", closed" or ""), "OutlayMuted" end },
  columns.figure("Cleared", "clearedBalance"),
  columns.figure("Balance", "balance"),
  columns.currency,
}

---@param view outlay.View
---@return outlay.Line[]
local function heading(view)
  return vim.list_extend({ canvas.title("Accounts") }, vim.tbl_map(function(total)
    return canvas.line(("Net worth %s %s  Assets %s  Debts %s"):format(total.net, total.currency, total.assets,
      total.debts))
  end, view.summary.totals))
end

---@type outlay.ScreenSpec
local spec = {
  name = "accounts",
  query = "account/list",
  keys = {
    { "<CR>", "register", function(_, row) register.open({ account_id = row.id }) end, takes = "row", hint = true },
    { "a", "add", account.add, hint = true },
    { "e", "edit", account.edit, takes = "row", repeats = true, hint = true },
    { "T", "new transfer", transfer.add, hint = true },
    { "x", "mark closed", account.toggle_closed, takes = "row", repeats = true },
    { "dd", "delete", account.delete, takes = "row", repeats = true },
  },
  heading = heading,
  body = function(view, width) return columns.lay_out(view.rows, shown, width) end,
  context = function(_, row) return { account_id = row and row.id } end,
}

---@param context outlay.Context
function M.open(context)
  Screen.open(spec, {}):focus(context.account_id)
end

return M
