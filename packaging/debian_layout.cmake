# CPack runs this on the staged files, where Debian's layout differs from the usual one.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/life/LICENSE ${share}/doc/life/copyright)
execute_process(COMMAND gzip -9n ${share}/man/man1/life.1 COMMAND_ERROR_IS_FATAL ANY)
# Folders would otherwise follow the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
