python3 - <<'END'
import io, tarfile, zipfile

text = "".join(f"line {number}\n" for number in range(5000)).encode()
with zipfile.ZipFile("sample.zip", "w") as archive:
    for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA:
        archive.writestr(zipfile.ZipInfo(f"folder/caf\u00e9-{method}.txt"), text, method)
with tarfile.open("sample.tar.xz", "w:xz") as archive:
    member = tarfile.TarInfo("packed.txt")
    member.size = len(text)
    archive.addfile(member, io.BytesIO(text))
END
lsar -long sample.zip
lsar -json sample.zip
lsar -test sample.zip
lsar sample.tar.xz
unar -o out sample.zip
unar -o out sample.tar.xz
find out -type f -exec cksum {} + | sort
head -c 300 sample.zip >cut.zip
unar -o broken cut.zip 2>&1 || echo "status $?"
