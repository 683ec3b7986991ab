--- Shows what a transaction's line has no room for.
local Panel = require("outlay.ui.panel")
local amounts = require("outlay.amounts")
local canvas = require("outlay.ui.canvas")
local request = require("outlay.server.request")
local text = require("outlay.ui.text")

local M = {}

---@param row table
function M.show(_, row)
  local lines = { canvas.title(row.title) }
  local function add(name, value)
    if value and value ~= "" then
      table.insert(lines, { { text.fit(name, 13), "OutlayMuted" }, { value } })
    end
  end
  add("Amount", ("%s %s on %s, %s"):format(amounts.written(row), row.currency, row.date, row.status))
  add("Account", row.accountName)
  add("Category", row.categoryPath)
  for _, split in ipairs(row.splits) do
    add("Part", amounts.written(split) .. "  " .. (split.categoryName or "no category"))
  end
  if row.transferId then
    local other = request.call("transaction/get", { id = row.transferId }).transaction
    add("Transfer", ("%s %s on %s"):format(row.direction == "out" and "to" or "from", other.accountName, other.date))
  end
  add("Tags", table.concat(row.tags, ", "))
  add("Bank's text", row.bankTitle ~= row.title and row.bankTitle or nil)
  add("Notes", row.notes)
  Panel.flash(lines)
end

return M
