# An image that holds only the static binary. Build it in the unpacked release archive:
#     podman build --tag balda .
FROM scratch
COPY balda /usr/bin/balda

# The user is named first, so that the directory below is made as theirs.
USER 65532:65532
WORKDIR /srv/balda
VOLUME /srv/balda
# With these, every balda command finds the volume, whether or not it holds a config.toml.
ENV HOME=/srv/balda XDG_DATA_HOME=/srv PATH=/usr/bin

EXPOSE 2222
ENTRYPOINT ["balda"]
CMD ["serve"]
