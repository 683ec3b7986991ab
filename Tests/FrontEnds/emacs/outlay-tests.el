;;; outlay-tests.el --- Press keys in the Emacs mode  -*- lexical-binding: t; coding: utf-8 -*-

;;; Commentary:

;; Loads the tests in this folder.  To run them, set OUTLAY_BINARY and give Emacs the arguments
;; "-Q --batch -L Examples/emacs -l THIS-FILE -f ert-run-tests-batch-and-exit".

;;; Code:

(let* ((folder (file-name-directory load-file-name))
       (load-path (cons folder load-path)))
  (dolist (file (directory-files folder t "\\`outlay-.+-tests\\.el\\'"))
    (load file nil t)))

;;; outlay-tests.el ends here
