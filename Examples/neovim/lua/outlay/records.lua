--- Lists of the server's records.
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

--- A UUID for a record that a later operation of the same batch has to name.
---@return string
function M.new_id()
  local hex = vim.fn.sha256(("%d %d %.0f"):format(os.time(), vim.fn.getpid(), vim.loop.hrtime()))
  return ("%s-%s-4%s-8%s-%s"):format(hex:match("^(........)(....)(...)(...)(............)"))
end

return M
