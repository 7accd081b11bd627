"""A terminal client made of paramiko at its defaults: PORT USER, then a password or a key file."""

import os
import select
import sys
import tty

import paramiko

port, user, kind, secret = sys.argv[1:]
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
client.connect("127.0.0.1", int(port), user, **{kind: secret})
channel = client.invoke_shell()
tty.setraw(0)
while True:
    ready, _, _ = select.select([channel, 0], [], [])
    if 0 in ready:
        channel.sendall(os.read(0, 4096))
    if channel in ready:
        output = channel.recv(65536)
        if not output:
            sys.exit(channel.recv_exit_status())
        sys.stdout.buffer.write(output)
        sys.stdout.buffer.flush()
