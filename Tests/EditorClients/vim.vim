" Drives $OUTLAY_BINARY through a channel in lsp mode and prints what a list on screen would hold.

set encoding=utf-8
scriptencoding utf-8

let s:timeout_seconds = 20
let s:rows = []
let s:pushed = v:false

function! s:WaitFor(what, Condition) abort
  let l:start = reltime()
  while !a:Condition()
    if reltimefloat(reltime(l:start)) > s:timeout_seconds
      throw 'timed out waiting for ' . a:what
    endif
    sleep 5m
  endwhile
endfunction

function! s:HandleNotification(channel, message) abort
  if get(a:message, 'method', '') !=# 'view/didChange'
    return
  endif
  for l:splice in a:message.params.views[0].splices
    if l:splice.remove > 0
      call remove(s:rows, l:splice.index, l:splice.index + l:splice.remove - 1)
    endif
    call extend(s:rows, l:splice.rows, l:splice.index)
  endfor
  let s:pushed = v:true
endfunction

function! s:Request(job, method, params) abort
  let l:reply = ch_evalexpr(a:job, {'method': a:method, 'params': a:params}, {'timeout': s:timeout_seconds * 1000})
  if !has_key(l:reply, 'result')
    throw a:method . ' failed: ' . string(l:reply)
  endif
  return l:reply.result
endfunction

" In silent Ex mode only printed buffer lines reach stdout.
function! s:Print(line) abort
  call setline(1, a:line)
  1print
endfunction

function! s:PrintRows(label) abort
  call s:Print(a:label)
  for l:row in s:rows
    call s:Print(printf('  %s %s %s %s', l:row.date, l:row.title, l:row.amount, l:row.currency))
  endfor
endfunction

function! s:Main() abort
  let l:job = job_start([$OUTLAY_BINARY], {
        \ 'in_mode': 'lsp', 'out_mode': 'lsp', 'err_mode': 'nl', 'out_cb': function('s:HandleNotification')})
  call s:Request(l:job, 'initialize', {})

  let s:rows = s:Request(l:job, 'view/open', {'viewId': 'list', 'query': 'transaction/list'}).rows
  call s:PrintRows('opened')

  call s:Request(l:job, 'transaction/create', {'title': 'Café crème', 'amount': 19.99, 'date': '2026-03-02'})
  call s:WaitFor('view/didChange', {-> s:pushed})
  call s:PrintRows('pushed')

  call s:Request(l:job, 'shutdown', {})
  call ch_sendexpr(l:job, {'method': 'exit'})
  call s:WaitFor('the server to exit', {-> job_status(l:job) ==# 'dead'})
  call s:Print('exit ' . job_info(l:job).exitval)
endfunction

try
  call s:Main()
catch
  call s:Print(v:throwpoint . ': ' . v:exception)
  cquit
endtry
qall!
