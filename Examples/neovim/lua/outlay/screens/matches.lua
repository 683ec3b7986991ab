--- Pairs of transactions that look like one transfer, or like one payment recorded twice.
local Screen = require("outlay.ui.screen")
local canvas = require("outlay.ui.canvas")
local columns = require("outlay.ui.columns")
local excerpt = require("outlay.screens.excerpt")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@type outlay.Column[]
local transfer_columns = {
  columns.date("Transfer", "outDate"),
  columns.words("From", "outAccountName"),
  columns.words(nil, "outTitle", "OutlayMuted"),
  columns.words("To", "inAccountName"),
  columns.words(nil, "inTitle", "OutlayMuted"),
  columns.figure("Amount", "amount"),
  columns.currency,
}

---@type outlay.Column[]
local duplicate_columns = {
  columns.date("Duplicate", "keepDate"),
  columns.words("Keep", "keepTitle"),
  columns.date(nil, "dropDate"),
  columns.words("Merge in", "dropTitle"),
  columns.figure("Amount", "signedAmount"),
  columns.currency,
}

---@param pair table
---@return string[]
local function ids_of(pair)
  return { pair.outId or pair.keepId, pair.inId or pair.dropId }
end

---@param pair table
local function accept(_, pair)
  if pair.outId then
    write.save("transfer/link", { ids = ids_of(pair) })
  else
    write.save("transaction/merge", { keepId = pair.keepId, dropId = pair.dropId })
  end
end

---@param pair table
local function dismiss(_, pair)
  write.save("suggestion/dismiss", { id = pair.id })
end

---@param transfers outlay.View
---@param duplicates outlay.View
---@return outlay.Line[]
local function heading(transfers, duplicates)
  local found = ("%s, %s"):format(text.counted(#transfers.rows, "likely transfer"),
    text.counted(duplicates.summary.count, "likely duplicate"))
  return { canvas.title("Matches", found) }
end

---@type outlay.ScreenSpec
local spec = {
  name = "matches",
  query = "transfer/suggestions",
  side_query = "duplicate/suggestions",
  keys = {
    { "<CR>", "link or merge", accept, takes = "row", repeats = true, hint = true },
    { "dd", "dismiss", dismiss, takes = "row", repeats = true, hint = true },
    { "o", "open", function(_, pair) excerpt.open("Match", { ids = ids_of(pair) }) end, takes = "row", hint = true },
  },
  heading = heading,
  body = function(transfers, width, duplicates)
    return columns.stack(columns.lay_out(transfers.rows, transfer_columns, width),
      columns.lay_out(duplicates.rows, duplicate_columns, width))
  end,
  when_empty = function() return "Nothing to link or merge." end,
}

function M.open()
  Screen.open(spec, {})
end

return M
