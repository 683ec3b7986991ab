--- Lays out transactions and their summary. Amounts are the server's strings, untouched.
local colors = require("outlay.colors")
local text = require("outlay.text")

local M = {}

local max_title_width, max_category_width, min_title_width = 48, 20, 8

local function category_label(row)
  return row.categoryName or (row.transferId and "(transfer)") or (#row.splits > 0 and "(split)") or "-"
end

local function amount_label(row)
  return (row.direction == "in" and "+" or "") .. row.amount .. " " .. row.currency
end

function M.heading(view, title, highlight)
  local summary, offset = view.summary, view.params.offset
  local count = summary.count == 1 and "1 transaction" or ("%d transactions"):format(summary.count)
  if #view.rows > 0 and #view.rows < summary.count then
    count = ("%d–%d of %d"):format(offset + 1, offset + #view.rows, summary.count)
  end
  local lines = { { { title, highlight or "OutlayHeading" }, { "  " .. count } } }
  for _, total in ipairs(summary.totals) do
    table.insert(lines, { { ("Spent %s %s  Income %s %s"):format(total.spent, total.currency, total.income,
      total.currency) } })
  end
  return lines
end

function M.body(view, width, when_empty)
  if #view.rows == 0 then
    return { { { when_empty, "OutlayMuted" } } }
  end
  local category_width, amount_width = 0, 0
  for _, row in ipairs(view.rows) do
    category_width = math.min(max_category_width, math.max(category_width, text.width(category_label(row))))
    amount_width = math.max(amount_width, #amount_label(row))
  end
  local spare = width - #"2026-03-02" - category_width - amount_width - 3 * #"  "
  local title_width = math.max(min_title_width, math.min(max_title_width, spare))
  return vim.tbl_map(function(row)
    return {
      row = row,
      { row.date, "OutlayMuted" },
      { "  " .. text.fit(row.title, title_width) .. "  " },
      { text.fit(category_label(row), category_width), colors.category(row.categoryColorHex) },
      { "  " .. text.align_right(amount_label(row), amount_width), row.direction == "in" and "OutlayIncome" or nil },
    }
  end, view.rows)
end

return M
