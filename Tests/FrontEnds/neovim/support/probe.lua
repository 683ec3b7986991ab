-- Runs inside the Neovim under test, and returns what a person would see there. Runs of spaces count as one.
local api = vim.api

local function text_of(window)
  local lines = api.nvim_buf_get_lines(api.nvim_win_get_buf(window), 0, -1, false)
  return (table.concat(lines, "\n"):gsub(" +", " "):gsub(" \n", "\n"):gsub(" $", "")) .. "\n"
end

local floats = vim.tbl_filter(function(window)
  return api.nvim_win_get_config(window).relative ~= ""
end, api.nvim_list_wins())

return {
  screen = text_of(0),
  panel = table.concat(vim.tbl_map(text_of, floats)),
  line = (api.nvim_get_current_line():gsub(" +", " ")),
  messages = vim.fn.execute("messages"),
  typed = vim.fn.getcmdtype() == "@" and vim.fn.getcmdline() .. "▏" or "",
}
