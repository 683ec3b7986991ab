-- Runs every test below this folder against $OUTLAY_BINARY, each in a Neovim and a store of its own.
-- $OUTLAY_TEST keeps only the tests whose file or name holds that text.

local here = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h")
package.path = here .. "/?.lua;" .. package.path

local Books = require("support.books")
local User = require("support.user")

local plugin = vim.fn.fnamemodify(here, ":h:h:h") .. "/Examples/neovim"

-- A test spends most of its time waiting.
local workers = 4

---@alias Test fun(user: User, books: Books)

--- Each folder is listed by itself, because Neovim leaves braces in a pattern to $SHELL, which may not expand them.
---@return string[]
local function test_files()
  local files = {}
  for _, folder in ipairs({ "screens", "features" }) do
    vim.list_extend(files, vim.fn.globpath(here, folder .. "/*.lua", true, true))
  end
  return files
end

---@return { name: string, body: Test }[]
local function collect()
  local tests = {}
  for _, file in ipairs(test_files()) do
    dofile(file)(function(name, body)
      name = vim.fn.fnamemodify(file, ":t:r") .. ": " .. name
      if name:find(vim.env.OUTLAY_TEST or "", 1, true) then
        table.insert(tests, { name = name, body = body })
      end
    end)
  end
  -- Each worker picks its share by position, and the order of `pairs` differs from process to process.
  table.sort(tests, function(a, b) return a.name < b.name end)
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
  books:close()
  return ok, failure
end

---@param tests { name: string, body: Test }[]
---@param share integer Which of the workers this is
local function run_share(tests, share)
  local failures = 0
  for index = share, #tests, workers do
    local ok, failure = run(tests[index].body)
    if ok then
      io.stdout:write("ok " .. tests[index].name .. "\n")
    else
      failures = failures + 1
      io.stderr:write(("FAILED %s\n%s\n"):format(tests[index].name, failure))
    end
  end
  assert(failures == 0, failures .. " failed")
end

--- A time zone in which it is about noon, so that the day cannot change under a test.
---@return string
local function zone_at_noon()
  return ("Etc/GMT%+d"):format(os.date("!*t").hour - 12)
end

--- Runs this script again for each share of the tests.
local function run_workers()
  local function passing_to(stream)
    return function(_, lines) stream:write(table.concat(lines, "\n")) end
  end
  local jobs = {}
  for share = 1, workers do
    jobs[share] = vim.fn.jobstart({ vim.v.progpath, "--clean", "--headless", "-n", "-S", here .. "/run.lua" }, {
      env = { OUTLAY_TEST_SHARE = tostring(share), TZ = zone_at_noon() },
      stdout_buffered = true,
      stderr_buffered = true,
      on_stdout = passing_to(io.stdout),
      on_stderr = passing_to(io.stderr),
    })
  end
  for _, status in ipairs(vim.fn.jobwait(jobs)) do
    assert(status == 0, "not every test passed")
  end
  io.stdout:write("passed\n")
end

local function main()
  local tests, share = collect(), tonumber(vim.env.OUTLAY_TEST_SHARE)
  assert(#tests > 0, "there are no tests")
  if share then
    run_share(tests, share)
  else
    run_workers()
  end
end

-- A headless Neovim stays open after an uncaught error.
local ok, failure = pcall(main)
if not ok then
  io.stderr:write(failure, "\n")
  vim.cmd("cquit")
end
vim.cmd("qall!")
