echo '{ name = "objc"; list = (1, 2, <0fa0>); nested = { key = value; }; }' >good.plist
echo '<?xml version="1.0"?><plist version="0.9"><array><true/><real>2.5</real></array></plist>' >xml.plist
echo '{ name = (unfinished; }' >bad.plist
plparse good.plist xml.plist 2>&1
plparse bad.plist 2>&1 || echo "status $?"
