--- The keys that search a screen of `transaction/list`.
local ask = require("outlay.prompts.ask")
local paging = require("outlay.ui.paging")

local M = {}

---@param screen outlay.Screen
---@param words? string
local function search_for(screen, words)
  local params = vim.deepcopy(screen.view.wanted)
  if params.filter.search ~= words then
    params.filter.search = words
    screen:load(paging.first(params))
  end
end

---@type outlay.Key
M.start = { "/", "search", function(screen) search_for(screen, ask.text("Search")) end, hint = true }

---@type outlay.Key
M.clear = { "<BS>", "clear search", function(screen) search_for(screen, nil) end }

--- What a heading says of the search, if there is one.
---@param view outlay.View
---@return string?
function M.title(view)
  local words = view.params.filter.search
  return words and ('Search "%s" (<BS> clears)'):format(words)
end

return M
