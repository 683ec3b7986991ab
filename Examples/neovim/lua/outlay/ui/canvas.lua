--- Paints lines into a read-only buffer.
local text = require("outlay.ui.text")

local api = vim.api
local namespace = api.nvim_create_namespace("outlay")

local M = {}

---@alias outlay.Chunk { [1]: string, [2]: string? } Text, and its highlight group

---@class outlay.Line
---@field [integer] outlay.Chunk
---@field row? table The record that the line shows
---@field is_default? boolean Whether the cursor starts here

--- A line in one highlight.
---@param content string
---@param highlight? string
---@return outlay.Line
function M.line(content, highlight)
  return { { content, highlight } }
end

--- The first line of a heading.
---@param title string
---@param size? string How much the screen holds
---@param highlight? string
---@return outlay.Line
function M.title(title, size, highlight)
  return { { title, highlight or "OutlayHeading" }, size and { "  " .. size } }
end

---@param buffer integer
---@param lines outlay.Line[]
function M.paint(buffer, lines)
  local strings, marks = {}, {}
  for number, line in ipairs(lines) do
    local joined = ""
    for _, chunk in ipairs(line) do
      local start = #joined
      joined = joined .. text.printable(chunk[1])
      if chunk[2] then
        table.insert(marks, { line = number - 1, start = start, options = { end_col = #joined, hl_group = chunk[2] } })
      end
    end
    strings[number] = joined
  end
  vim.bo[buffer].modifiable = true
  api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  api.nvim_buf_set_lines(buffer, 0, -1, false, strings)
  vim.bo[buffer].modifiable = false
  for _, mark in ipairs(marks) do
    api.nvim_buf_set_extmark(buffer, namespace, mark.line, mark.start, mark.options)
  end
end

return M
