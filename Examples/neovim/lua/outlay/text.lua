--- Makes users' text safe to show, and fits it to columns.
local M = {}

--- Replaces C0 and C1 controls, which would break a line, and bidi controls, which would reorder it.
function M.printable(text)
  text = text:gsub("[%z\1-\31\127]", " "):gsub("\194[\128-\159]", " ")
  return (text:gsub("\226\128[\168-\174]", " "):gsub("\226\129[\166-\169]", " "))
end

M.width = vim.api.nvim_strwidth

--- Pads or cuts `text` to exactly `width` cells.
function M.fit(text, width)
  text = M.printable(text)
  if M.width(text) > width then
    text = vim.fn.strcharpart(text, 0, width)
    while M.width(text) >= width do
      text = vim.fn.strcharpart(text, 0, vim.fn.strchars(text) - 1)
    end
    text = text .. "…"
  end
  return text .. (" "):rep(width - M.width(text))
end

function M.align_right(text, width)
  return (" "):rep(width - M.width(text)) .. text
end

return M
