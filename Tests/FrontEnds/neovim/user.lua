--- What a person at the keyboard can do and see.
local M = { messages = {} }

local timeout_ms = 20000
local answers = {}

-- luacheck: push ignore 122
vim.ui.input = function(options, on_confirm)
  local answer = table.remove(answers, 1)
  on_confirm(answer == M.keep and options.default or answer)
end
vim.notify = function(message)
  table.insert(M.messages, message)
end
-- luacheck: pop

--- An answer that accepts what the prompt offers.
M.keep = {}

function M.screen()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), "\n")
end

function M.shows(text)
  return M.screen():find(text, 1, true) ~= nil
end

function M.wait(what, condition)
  if not vim.wait(timeout_ms, condition, 5) then
    error(("timed out waiting for %s\n%s\n%s"):format(what, M.screen(), table.concat(M.messages, "\n")), 2)
  end
end

function M.sees(text)
  M.wait(text, function() return M.shows(text) end)
end

function M.is_told(text)
  M.wait("the message " .. text, function() return table.concat(M.messages, "\n"):find(text, 1, true) ~= nil end)
end

function M.is_on(text)
  M.wait("the cursor to be on " .. text, function() return vim.fn.getline("."):find(text, 1, true) ~= nil end)
end

function M.moves_to(text)
  M.sees(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0)
end

--- Types `keys`, and gives the other arguments to the prompts that follow.
function M.presses(keys, ...)
  answers, M.messages = { ... }, {}
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "mx", false)
end

return M
