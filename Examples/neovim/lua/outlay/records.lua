--- Lists of the server's records.
local text = require("outlay.ui.text")

local M = {}

---@param rows table[]
---@return string[]
function M.ids(rows)
  return vim.tbl_map(function(row) return row.id end, rows)
end

---@param rows table[]
---@param id? string
---@return table?
function M.find(rows, id)
  return vim.tbl_filter(function(row) return row.id == id end, rows)[1]
end

---@param rows table[]
---@param holds fun(row: table): boolean
---@return boolean
function M.all(rows, holds)
  return #vim.tbl_filter(holds, rows) == #rows
end

--- The title of one, or the number of several.
---@param rows table[]
---@return string
function M.describe_transactions(rows)
  return #rows == 1 and text.quoted(rows[1].title) or text.counted(#rows, "transaction")
end

return M
