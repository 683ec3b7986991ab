--- Paints lines into a read-only buffer. A line is a list of `{text, highlight?}`, with the `row` it shows, if any.
local text = require("outlay.text")

local api = vim.api
local namespace = api.nvim_create_namespace("outlay")

local M = {}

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
