-- Runs every test below this folder against $OUTLAY_BINARY, each in a Neovim and a store of its own.
-- $OUTLAY_TEST keeps only the tests whose file or name holds that text.

local here = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h")
package.path = here .. "/?.lua;" .. package.path

local Books = require("support.books")
local User = require("support.user")

local plugin = vim.fn.fnamemodify(here, ":h:h:h") .. "/Examples/neovim"

---@alias Test fun(user: User, books: Books)

---@return { name: string, body: Test }[]
local function collect()
  local tests = {}
  for _, file in ipairs(vim.fn.globpath(here, "{screens,features}/*.lua", true, true)) do
    dofile(file)(function(name, body)
      name = vim.fn.fnamemodify(file, ":t:r") .. ": " .. name
      if name:find(vim.env.OUTLAY_TEST or "", 1, true) then
        table.insert(tests, { name = name, body = body })
      end
    end)
  end
  return tests
end

---@param body Test
---@return boolean ok
---@return string? failure
local function run(body)
  local books = Books.new(vim.env.OUTLAY_BINARY)
  local user = User.new(plugin, books:command())
  local ok, failure = xpcall(function()
    body(user, books)
    user:met_no_error()
  end, debug.traceback)
  user:leaves()
  return ok, failure
end

local function run_all()
  local tests, failures = collect(), 0
  assert(#tests > 0, "there are no tests")
  for _, test in ipairs(tests) do
    local ok, failure = run(test.body)
    if ok then
      io.stdout:write("ok ", test.name, "\n")
    else
      failures = failures + 1
      io.stderr:write("FAILED ", test.name, "\n", failure, "\n")
    end
  end
  assert(failures == 0, failures .. " failed")
end

-- A headless Neovim stays open after an uncaught error.
local ok, failure = pcall(run_all)
if not ok then
  io.stderr:write(failure, "\n")
  vim.cmd("cquit")
end
io.stdout:write("passed\n")
vim.cmd("qall!")
