--- A floating window just above the command line.
local canvas = require("outlay.ui.canvas")
local text = require("outlay.ui.text")

local api = vim.api

---@class outlay.Panel
---@field private buffer? integer
---@field private window? integer
local Panel = {}
Panel.__index = Panel

local rule_above = { "", "─", "", "", "", "", "", "" }

---@return outlay.Panel
function Panel.new()
  return setmetatable({}, Panel)
end

---@param lines outlay.Line[]
---@return integer
local function wrapped_height(lines)
  local height = 0
  for _, line in ipairs(lines) do
    local width = 0
    for _, chunk in ipairs(line) do
      width = width + text.width(text.printable(chunk[1]))
    end
    height = height + math.max(1, math.ceil(width / vim.o.columns))
  end
  return height
end

--- With no lines, the panel is hidden.
---@param lines outlay.Line[]
function Panel:show(lines)
  self:close()
  if #lines == 0 then
    return
  end
  local bottom = vim.o.lines - math.max(1, vim.o.cmdheight)
  local height = math.max(1, math.min(wrapped_height(lines), bottom - 1))
  self.buffer = api.nvim_create_buf(false, true)
  vim.bo[self.buffer].bufhidden = "wipe"
  canvas.paint(self.buffer, lines)
  self.window = api.nvim_open_win(self.buffer, false, {
    relative = "editor", row = bottom - height - 1, col = 0, width = vim.o.columns, height = height,
    style = "minimal", border = rule_above, focusable = false, noautocmd = true,
  })
  vim.fn.setwinvar(self.window, "&wrap", 1)
  vim.fn.setwinvar(self.window, "&winhighlight", "NormalFloat:Normal,FloatBorder:OutlayMuted")
end

function Panel:close()
  if self.window and api.nvim_win_is_valid(self.window) then
    api.nvim_win_close(self.window, true)
  end
  self.window = nil
end

--- Shows lines until the next key, which then does what it always does.
---@param lines outlay.Line[]
function Panel.flash(lines)
  local panel = Panel.new()
  panel:show(lines)
  local listener
  listener = vim.on_key(function()
    vim.on_key(nil, listener)
    vim.schedule(function() panel:close() end)
  end)
end

return Panel
