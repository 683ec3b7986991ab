--- A buffer that shows one view, in whichever state it is, and keeps each window's cursor on its row.
local View = require("outlay.view")
local canvas = require("outlay.canvas")
local text = require("outlay.text")

local api = vim.api

local Screen = {}
Screen.__index = Screen

local function close()
  if not pcall(vim.cmd, "close") then
    vim.cmd("enew")
  end
end

local function show_keys(screen)
  screen.shows_all_keys = not screen.shows_all_keys
  screen:draw()
end

local common_keys = {
  { "r", "reload", function(screen) screen.view:load() end },
  { "q", "close", close, hint = true },
  { "?", "keys", show_keys, hint = true },
}

--- Takes over the current window. `spec` has `name`, `query`, `heading(view)`, `body(view, width)` and `keys`, each
--- `{key, label, action(screen, row), hint?, needs_row?}`.
function Screen.open(spec, params)
  local self = setmetatable({ spec = spec, lines = {}, buffer = api.nvim_create_buf(false, true) }, Screen)
  self.keys = vim.list_extend(vim.list_extend({}, spec.keys), common_keys)
  self.view = View.new(spec.query, function() self:draw() end)

  api.nvim_buf_set_name(self.buffer, ("outlay://%d/%s"):format(self.buffer, spec.name))
  api.nvim_win_set_buf(0, self.buffer)
  vim.cmd("setlocal bufhidden=wipe undolevels=-1 cursorline nowrap nonumber norelativenumber nolist nospell")
  self:bind_keys()
  self:follow_window()
  vim.bo[self.buffer].filetype = "outlay"
  self.view:load(params)
  return self
end

function Screen:bind_keys()
  for _, key in ipairs(self.keys) do
    vim.keymap.set("n", key[1], function()
      local row = self:row_in(0)
      if row or not key.needs_row then
        key[3](self, row)
      else
        vim.notify("Move the cursor to a row first.")
      end
    end, { buffer = self.buffer, nowait = true, desc = key[2] })
  end
end

function Screen:follow_window()
  local group = api.nvim_create_augroup("outlay" .. self.buffer, {})
  local resize_events = { "VimResized", "WinEnter", vim.fn.exists("##WinResized") == 1 and "WinResized" or nil }
  api.nvim_create_autocmd(resize_events, {
    group = group,
    callback = vim.schedule_wrap(function()
      if self:width() ~= self.drawn_width then
        self:draw()
      end
    end),
  })
  api.nvim_create_autocmd("BufUnload", {
    group = group,
    buffer = self.buffer,
    callback = function()
      self.view:close()
      vim.schedule(function() api.nvim_del_augroup_by_id(group) end)
    end,
  })
end

function Screen:width()
  local width = vim.o.columns
  for _, window in ipairs(vim.fn.win_findbuf(self.buffer)) do
    local info = vim.fn.getwininfo(window)[1]
    width = math.min(width, info.width - info.textoff)
  end
  return width
end

function Screen:row_in(window)
  local line = self.lines[api.nvim_win_get_cursor(window)[1]]
  return line and line.row
end

function Screen:line_where(matches)
  for number, line in ipairs(self.lines) do
    if line.row and matches(line) then
      return number
    end
  end
end

function Screen:line_of(id)
  return self:line_where(function(line) return line.row.id == id end)
end

--- Moves the cursor to a row, if it is on this page.
function Screen:focus(id)
  local number = self:line_of(id)
  for _, window in ipairs(number and vim.fn.win_findbuf(self.buffer) or {}) do
    api.nvim_win_set_cursor(window, { number, 0 })
  end
end

function Screen:hint_lines(width)
  local lines, line = {}, ""
  for _, key in ipairs(self.keys) do
    if key.hint or self.shows_all_keys then
      local hint = key[1] .. " " .. key[2]
      if line ~= "" and text.width(line .. hint) > width then
        table.insert(lines, { { vim.trim(line), "OutlayMuted" } })
        line = ""
      end
      line = line .. hint .. "  "
    end
  end
  return vim.list_extend(lines, { { { vim.trim(line), "OutlayMuted" } }, {} })
end

function Screen:content(width)
  local view = self.view
  local heading, body = { { { "Outlay", "OutlayHeading" } } }, { { { "Loading…", "OutlayMuted" } } }
  if view.error then
    body = { { { view.error.message, "OutlayError" } }, { { "Press r to try again.", "OutlayMuted" } } }
  elseif view.rows then
    heading, body = self.spec.heading(view), self.spec.body(view, width)
  end
  return vim.list_extend(vim.list_extend(heading, self:hint_lines(width)), body)
end

-- When a row goes away, the cursor stays where it was, or as near as there are rows.
function Screen:cursor_line(row, old_number, is_new_page)
  local first = self:line_where(function() return true end)
  local number = row and self:line_of(row.id)
  if not number and first and (is_new_page or not self.had_rows) then
    number = self:line_where(function(line) return line.is_default end) or first
  end
  return number or math.min(row and math.max(old_number, first or 1) or old_number, #self.lines)
end

function Screen:draw()
  if not api.nvim_buf_is_loaded(self.buffer) then
    return
  end
  local places = {}
  for _, window in ipairs(vim.fn.win_findbuf(self.buffer)) do
    places[window] = { row = self:row_in(window), view = api.nvim_win_call(window, vim.fn.winsaveview) }
  end
  local is_new_page = self.view.params ~= self.drawn_params
  self.drawn_params, self.drawn_width = self.view.params, self:width()
  self.lines = self:content(self.drawn_width)
  canvas.paint(self.buffer, self.lines)
  for window, place in pairs(places) do
    place.view.lnum = self:cursor_line(place.row, place.view.lnum, is_new_page)
    place.view.topline = is_new_page and 1 or place.view.topline
    api.nvim_win_call(window, function()
      vim.fn.winrestview(place.view)
      vim.cmd(self.view.error and "setlocal wrap" or "setlocal nowrap")
    end)
  end
  self.had_rows = self.lines[#self.lines].row ~= nil
  if self.spec.after_draw then
    self.spec.after_draw(self)
  end
end

return Screen
