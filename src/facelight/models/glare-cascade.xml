<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-0.45098</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 332 7.268498e-01</internalNodes><leafValues>-0.77923 0.83313</leafValues></_>
<_><internalNodes>0 -1 190 2.756567e-01</internalNodes><leafValues>-0.90548 0.32835</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.16521</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 100 1.035713e+00</internalNodes><leafValues>-0.66500 0.73959</leafValues></_>
<_><internalNodes>0 -1 245 1.424446e+00</internalNodes><leafValues>-0.16537 0.70391</leafValues></_>
<_><internalNodes>0 -1 387 3.629303e-02</internalNodes><leafValues>-0.12879 0.37163</leafValues></_>
<_><internalNodes>0 -1 284 6.037878e-01</internalNodes><leafValues>-0.35751 0.10113</leafValues></_>
<_><internalNodes>0 -1 402 -1.541432e-02</internalNodes><leafValues>0.62620 -0.06935</leafValues></_>
<_><internalNodes>0 -1 85 4.848189e-03</internalNodes><leafValues>-0.05536 0.38411</leafValues></_>
<_><internalNodes>0 -1 72 -4.996368e-03</internalNodes><leafValues>0.15281 -0.17598</leafValues></_>
<_><internalNodes>0 -1 416 9.292230e-02</internalNodes><leafValues>-0.33693 0.07473</leafValues></_>
<_><internalNodes>0 -1 245 1.035713e+00</internalNodes><leafValues>0.12900 -0.16964</leafValues></_>
<_><internalNodes>0 -1 156 -1.166371e-02</internalNodes><leafValues>0.12559 -0.16689</leafValues></_>
<_><internalNodes>0 -1 236 -2.558014e-03</internalNodes><leafValues>0.08879 -0.23644</leafValues></_>
<_><internalNodes>0 -1 427 1.810684e-01</internalNodes><leafValues>-0.09853 0.21692</leafValues></_>
<_><internalNodes>0 -1 29 -4.492295e-03</internalNodes><leafValues>-0.31091 0.06798</leafValues></_>
<_><internalNodes>0 -1 15 6.047739e-03</internalNodes><leafValues>-0.06871 0.29926</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.11533</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 414 1.158821e+00</internalNodes><leafValues>-0.58463 0.68027</leafValues></_>
<_><internalNodes>0 -1 316 1.621393e+00</internalNodes><leafValues>-0.11064 0.81671</leafValues></_>
<_><internalNodes>0 -1 21 1.218185e-01</internalNodes><leafValues>-0.22886 0.20512</leafValues></_>
<_><internalNodes>0 -1 106 3.627523e-02</internalNodes><leafValues>-0.07912 0.36688</leafValues></_>
<_><internalNodes>0 -1 246 1.064101e-01</internalNodes><leafValues>-0.32064 0.08836</leafValues></_>
<_><internalNodes>0 -1 155 3.688938e-03</internalNodes><leafValues>-0.21421 0.07898</leafValues></_>
<_><internalNodes>0 -1 406 3.033846e-02</internalNodes><leafValues>-0.07862 0.25748</leafValues></_>
<_><internalNodes>0 -1 48 1.158821e+00</internalNodes><leafValues>0.10862 -0.15612</leafValues></_>
<_><internalNodes>0 -1 228 -1.345930e-02</internalNodes><leafValues>0.11309 -0.18907</leafValues></_>
<_><internalNodes>0 -1 248 3.920798e-02</internalNodes><leafValues>-0.16354 0.13859</leafValues></_>
<_><internalNodes>0 -1 94 1.161843e+00</internalNodes><leafValues>-0.03668 0.49289</leafValues></_>
<_><internalNodes>0 -1 44 -4.220663e-02</internalNodes><leafValues>0.38971 -0.02971</leafValues></_>
<_><internalNodes>0 -1 247 2.941028e-01</internalNodes><leafValues>-0.14771 0.10632</leafValues></_>
<_><internalNodes>0 -1 338 -5.567807e-03</internalNodes><leafValues>0.38012 -0.03874</leafValues></_>
<_><internalNodes>0 -1 307 9.448226e-01</internalNodes><leafValues>0.02051 -0.58452</leafValues></_>
<_><internalNodes>0 -1 213 5.096716e-02</internalNodes><leafValues>-0.03665 0.32788</leafValues></_>
<_><internalNodes>0 -1 237 4.455842e-01</internalNodes><leafValues>-0.02965 0.33814</leafValues></_>
<_><internalNodes>0 -1 122 -4.967309e-04</internalNodes><leafValues>0.06632 -0.13772</leafValues></_>
<_><internalNodes>0 -1 108 -4.913913e-03</internalNodes><leafValues>0.24165 -0.04454</leafValues></_>
<_><internalNodes>0 -1 377 2.754381e-02</internalNodes><leafValues>0.04425 -0.34741</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.05973</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 57 1.227394e+00</internalNodes><leafValues>-0.54095 0.66257</leafValues></_>
<_><internalNodes>0 -1 245 1.638271e+00</internalNodes><leafValues>-0.11066 0.77532</leafValues></_>
<_><internalNodes>0 -1 303 9.226545e-02</internalNodes><leafValues>-0.08464 0.39118</leafValues></_>
<_><internalNodes>0 -1 171 1.167292e-01</internalNodes><leafValues>-0.27155 0.10222</leafValues></_>
<_><internalNodes>0 -1 133 2.037775e-02</internalNodes><leafValues>-0.26100 0.10042</leafValues></_>
<_><internalNodes>0 -1 163 1.137039e-02</internalNodes><leafValues>-0.08340 0.29722</leafValues></_>
<_><internalNodes>0 -1 254 -1.327486e-03</internalNodes><leafValues>0.34621 -0.05864</leafValues></_>
<_><internalNodes>0 -1 317 -6.886099e-04</internalNodes><leafValues>0.08200 -0.22739</leafValues></_>
<_><internalNodes>0 -1 8 1.236220e-02</internalNodes><leafValues>0.06826 -0.19738</leafValues></_>
<_><internalNodes>0 -1 30 -4.799707e-03</internalNodes><leafValues>0.08138 -0.17735</leafValues></_>
<_><internalNodes>0 -1 369 8.254454e-03</internalNodes><leafValues>-0.21459 0.07809</leafValues></_>
<_><internalNodes>0 -1 155 1.161477e-01</internalNodes><leafValues>0.03345 -0.38115</leafValues></_>
<_><internalNodes>0 -1 291 1.453134e-02</internalNodes><leafValues>-0.27072 0.04988</leafValues></_>
<_><internalNodes>0 -1 190 1.227394e+00</internalNodes><leafValues>0.11326 -0.18309</leafValues></_>
<_><internalNodes>0 -1 82 6.693943e-01</internalNodes><leafValues>-0.19651 0.11405</leafValues></_>
<_><internalNodes>0 -1 93 1.569467e-02</internalNodes><leafValues>-0.06724 0.16666</leafValues></_>
<_><internalNodes>0 -1 183 -1.896337e-03</internalNodes><leafValues>0.19637 -0.05450</leafValues></_>
<_><internalNodes>0 -1 213 3.050617e-02</internalNodes><leafValues>-0.05155 0.21839</leafValues></_>
<_><internalNodes>0 -1 131 1.843429e-01</internalNodes><leafValues>0.02704 -0.49316</leafValues></_>
<_><internalNodes>0 -1 255 -4.773437e-03</internalNodes><leafValues>-0.31470 0.03029</leafValues></_>
<_><internalNodes>0 -1 157 1.925886e+00</internalNodes><leafValues>-0.01700 0.65819</leafValues></_>
<_><internalNodes>0 -1 96 4.226923e-01</internalNodes><leafValues>0.03473 -0.34899</leafValues></_>
<_><internalNodes>0 -1 180 -6.909082e-02</internalNodes><leafValues>-0.53033 0.01815</leafValues></_>
<_><internalNodes>0 -1 300 4.390939e-02</internalNodes><leafValues>-0.03528 0.32332</leafValues></_>
<_><internalNodes>0 -1 378 4.236004e-06</internalNodes><leafValues>-0.14738 0.06383</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.10434</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 19 1.359020e+00</internalNodes><leafValues>-0.46091 0.70716</leafValues></_>
<_><internalNodes>0 -1 206 8.576093e-01</internalNodes><leafValues>-0.36345 0.22053</leafValues></_>
<_><internalNodes>0 -1 195 1.538276e+00</internalNodes><leafValues>-0.06603 0.66564</leafValues></_>
<_><internalNodes>0 -1 387 6.748909e-02</internalNodes><leafValues>-0.07092 0.33469</leafValues></_>
<_><internalNodes>0 -1 375 7.292103e-02</internalNodes><leafValues>0.04952 -0.33096</leafValues></_>
<_><internalNodes>0 -1 354 -3.710538e-03</internalNodes><leafValues>0.06536 -0.22417</leafValues></_>
<_><internalNodes>0 -1 316 1.359020e+00</internalNodes><leafValues>0.08440 -0.17169</leafValues></_>
<_><internalNodes>0 -1 83 1.122516e-03</internalNodes><leafValues>-0.22637 0.08584</leafValues></_>
<_><internalNodes>0 -1 415 2.076104e-01</internalNodes><leafValues>-0.16129 0.07977</leafValues></_>
<_><internalNodes>0 -1 99 1.787479e-02</internalNodes><leafValues>-0.13849 0.11538</leafValues></_>
<_><internalNodes>0 -1 338 -1.486306e-03</internalNodes><leafValues>0.20547 -0.05869</leafValues></_>
<_><internalNodes>0 -1 163 7.957148e-03</internalNodes><leafValues>-0.08951 0.18226</leafValues></_>
<_><internalNodes>0 -1 201 -5.489706e-03</internalNodes><leafValues>0.33488 -0.03928</leafValues></_>
<_><internalNodes>0 -1 304 1.045901e-01</internalNodes><leafValues>0.02695 -0.42646</leafValues></_>
<_><internalNodes>0 -1 421 3.099340e-01</internalNodes><leafValues>-0.12412 0.09476</leafValues></_>
<_><internalNodes>0 -1 419 7.285849e-03</internalNodes><leafValues>0.03927 -0.26285</leafValues></_>
<_><internalNodes>0 -1 330 1.026140e-02</internalNodes><leafValues>-0.19218 0.05057</leafValues></_>
<_><internalNodes>0 -1 192 5.720457e-03</internalNodes><leafValues>-0.04012 0.26995</leafValues></_>
<_><internalNodes>0 -1 138 1.083599e-01</internalNodes><leafValues>-0.31945 0.03578</leafValues></_>
<_><internalNodes>0 -1 53 1.044179e-02</internalNodes><leafValues>0.06021 -0.13321</leafValues></_>
<_><internalNodes>0 -1 112 5.550379e-04</internalNodes><leafValues>0.09922 -0.08449</leafValues></_>
<_><internalNodes>0 -1 431 -3.221098e-04</internalNodes><leafValues>-0.14473 0.05048</leafValues></_>
<_><internalNodes>0 -1 287 8.117880e-02</internalNodes><leafValues>0.02592 -0.34804</leafValues></_>
<_><internalNodes>0 -1 61 -4.420491e-03</internalNodes><leafValues>0.09828 -0.09556</leafValues></_>
<_><internalNodes>0 -1 355 3.861367e-03</internalNodes><leafValues>-0.11631 0.07772</leafValues></_>
<_><internalNodes>0 -1 110 -2.437673e-02</internalNodes><leafValues>0.04818 -0.18176</leafValues></_>
<_><internalNodes>0 -1 357 -4.821363e-04</internalNodes><leafValues>-0.18757 0.05517</leafValues></_>
<_><internalNodes>0 -1 327 1.359020e+00</internalNodes><leafValues>0.06495 -0.13892</leafValues></_>
<_><internalNodes>0 -1 283 4.270244e-01</internalNodes><leafValues>-0.07129 0.12565</leafValues></_>
<_><internalNodes>0 -1 149 -1.558493e-03</internalNodes><leafValues>0.17111 -0.04744</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.01514</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 344 1.103167e+00</internalNodes><leafValues>-0.50543 0.56652</leafValues></_>
<_><internalNodes>0 -1 327 1.695164e+00</internalNodes><leafValues>-0.11679 0.72988</leafValues></_>
<_><internalNodes>0 -1 356 1.454998e-01</internalNodes><leafValues>-0.28225 0.11022</leafValues></_>
<_><internalNodes>0 -1 381 -2.845722e-03</internalNodes><leafValues>0.08833 -0.29909</leafValues></_>
<_><internalNodes>0 -1 254 1.114749e-02</internalNodes><leafValues>-0.09657 0.21774</leafValues></_>
<_><internalNodes>0 -1 246 1.381194e-01</internalNodes><leafValues>-0.27742 0.07627</leafValues></_>
<_><internalNodes>0 -1 375 7.574008e-02</internalNodes><leafValues>0.03902 -0.36010</leafValues></_>
<_><internalNodes>0 -1 250 8.421320e-03</internalNodes><leafValues>-0.19904 0.07413</leafValues></_>
<_><internalNodes>0 -1 45 1.103167e+00</internalNodes><leafValues>0.09271 -0.12763</leafValues></_>
<_><internalNodes>0 -1 175 -3.414023e-03</internalNodes><leafValues>0.32417 -0.06357</leafValues></_>
<_><internalNodes>0 -1 102 8.221188e-01</internalNodes><leafValues>-0.13979 0.12589</leafValues></_>
<_><internalNodes>0 -1 433 1.835810e-02</internalNodes><leafValues>-0.12622 0.08585</leafValues></_>
<_><internalNodes>0 -1 315 2.723136e-03</internalNodes><leafValues>0.04779 -0.33434</leafValues></_>
<_><internalNodes>0 -1 71 1.403803e-03</internalNodes><leafValues>0.04162 -0.25570</leafValues></_>
<_><internalNodes>0 -1 6 3.659741e-03</internalNodes><leafValues>-0.14526 0.08033</leafValues></_>
<_><internalNodes>0 -1 132 -1.991848e-02</internalNodes><leafValues>0.28532 -0.03828</leafValues></_>
<_><internalNodes>0 -1 388 -2.484109e-03</internalNodes><leafValues>0.25823 -0.04595</leafValues></_>
<_><internalNodes>0 -1 249 -2.391495e-01</internalNodes><leafValues>-0.17718 0.05784</leafValues></_>
<_><internalNodes>0 -1 145 -4.981340e-04</internalNodes><leafValues>-0.22223 0.04545</leafValues></_>
<_><internalNodes>0 -1 47 7.644251e-01</internalNodes><leafValues>-0.19745 0.04308</leafValues></_>
<_><internalNodes>0 -1 45 1.103167e+00</internalNodes><leafValues>0.08799 -0.11987</leafValues></_>
<_><internalNodes>0 -1 245 1.937752e+00</internalNodes><leafValues>-0.01831 0.52562</leafValues></_>
<_><internalNodes>0 -1 350 8.093694e-05</internalNodes><leafValues>0.08685 -0.11263</leafValues></_>
<_><internalNodes>0 -1 14 3.774697e-04</internalNodes><leafValues>0.09285 -0.09483</leafValues></_>
<_><internalNodes>0 -1 26 -8.099071e-03</internalNodes><leafValues>0.04043 -0.21626</leafValues></_>
<_><internalNodes>0 -1 134 1.373464e-02</internalNodes><leafValues>-0.02236 0.41975</leafValues></_>
<_><internalNodes>0 -1 221 -6.893913e-03</internalNodes><leafValues>0.26407 -0.03008</leafValues></_>
<_><internalNodes>0 -1 280 2.386928e-02</internalNodes><leafValues>-0.02541 0.34667</leafValues></_>
<_><internalNodes>0 -1 389 1.696573e-03</internalNodes><leafValues>0.06013 -0.15615</leafValues></_>
<_><internalNodes>0 -1 315 -4.432972e-03</internalNodes><leafValues>-0.24012 0.03620</leafValues></_>
<_><internalNodes>0 -1 339 3.491594e-03</internalNodes><leafValues>-0.12724 0.06530</leafValues></_>
<_><internalNodes>0 -1 109 -5.999268e-03</internalNodes><leafValues>-0.35439 0.02881</leafValues></_>
<_><internalNodes>0 -1 241 -7.867083e-04</internalNodes><leafValues>0.08764 -0.14299</leafValues></_>
<_><internalNodes>0 -1 348 2.921189e-02</internalNodes><leafValues>0.02778 -0.30236</leafValues></_>
<_><internalNodes>0 -1 147 3.546506e-04</internalNodes><leafValues>0.06473 -0.15359</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.98085</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 48 1.487330e+00</internalNodes><leafValues>-0.35847 0.67970</leafValues></_>
<_><internalNodes>0 -1 4 1.803647e+00</internalNodes><leafValues>-0.04843 0.78031</leafValues></_>
<_><internalNodes>0 -1 48 1.131475e+00</internalNodes><leafValues>-0.27081 0.14445</leafValues></_>
<_><internalNodes>0 -1 11 3.253975e-02</internalNodes><leafValues>-0.08262 0.26473</leafValues></_>
<_><internalNodes>0 -1 8 2.718842e-02</internalNodes><leafValues>0.03487 -0.36382</leafValues></_>
<_><internalNodes>0 -1 190 2.040884e+00</internalNodes><leafValues>-0.01557 0.90791</leafValues></_>
<_><internalNodes>0 -1 19 1.487330e+00</internalNodes><leafValues>0.07065 -0.17574</leafValues></_>
<_><internalNodes>0 -1 404 3.375711e-02</internalNodes><leafValues>-0.22094 0.05298</leafValues></_>
<_><internalNodes>0 -1 166 -1.133551e-02</internalNodes><leafValues>0.04554 -0.30717</leafValues></_>
<_><internalNodes>0 -1 400 2.124861e-01</internalNodes><leafValues>-0.13225 0.08891</leafValues></_>
<_><internalNodes>0 -1 258 9.647585e-02</internalNodes><leafValues>-0.02449 0.41875</leafValues></_>
<_><internalNodes>0 -1 143 -3.529245e-03</internalNodes><leafValues>-0.34419 0.03166</leafValues></_>
<_><internalNodes>0 -1 98 -1.448305e-03</internalNodes><leafValues>0.03666 -0.22559</leafValues></_>
<_><internalNodes>0 -1 185 -6.378857e-03</internalNodes><leafValues>0.32554 -0.02655</leafValues></_>
<_><internalNodes>0 -1 16 5.302026e-02</internalNodes><leafValues>-0.05625 0.18335</leafValues></_>
<_><internalNodes>0 -1 168 2.263371e-01</internalNodes><leafValues>0.02523 -0.38221</leafValues></_>
<_><internalNodes>0 -1 130 3.424900e-02</internalNodes><leafValues>-0.10667 0.09644</leafValues></_>
<_><internalNodes>0 -1 244 -3.445206e-04</internalNodes><leafValues>-0.17570 0.06098</leafValues></_>
<_><internalNodes>0 -1 428 -1.343913e-03</internalNodes><leafValues>-0.19491 0.04404</leafValues></_>
<_><internalNodes>0 -1 64 -3.417768e-04</internalNodes><leafValues>-0.36678 0.02632</leafValues></_>
<_><internalNodes>0 -1 1 2.438681e-02</internalNodes><leafValues>-0.02588 0.34096</leafValues></_>
<_><internalNodes>0 -1 137 -1.852831e-03</internalNodes><leafValues>0.30600 -0.03282</leafValues></_>
<_><internalNodes>0 -1 392 7.925150e-04</internalNodes><leafValues>-0.19015 0.05403</leafValues></_>
<_><internalNodes>0 -1 184 3.992730e-01</internalNodes><leafValues>-0.02006 0.42428</leafValues></_>
<_><internalNodes>0 -1 378 3.537773e-03</internalNodes><leafValues>0.05184 -0.20057</leafValues></_>
<_><internalNodes>0 -1 193 2.358423e-01</internalNodes><leafValues>0.01722 -0.41965</leafValues></_>
<_><internalNodes>0 -1 161 -1.846453e-02</internalNodes><leafValues>0.06321 -0.10618</leafValues></_>
<_><internalNodes>0 -1 0 -7.391166e-03</internalNodes><leafValues>-0.37107 0.01902</leafValues></_>
<_><internalNodes>0 -1 88 9.151120e-02</internalNodes><leafValues>0.01569 -0.38544</leafValues></_>
<_><internalNodes>0 -1 241 -3.954942e-03</internalNodes><leafValues>-0.14190 0.05112</leafValues></_>
<_><internalNodes>0 -1 260 -1.246168e-03</internalNodes><leafValues>0.18223 -0.04112</leafValues></_>
<_><internalNodes>0 -1 322 1.015989e-01</internalNodes><leafValues>-0.26528 0.03322</leafValues></_>
<_><internalNodes>0 -1 229 -3.048282e-01</internalNodes><leafValues>0.32166 -0.02081</leafValues></_>
<_><internalNodes>0 -1 162 -3.827518e-04</internalNodes><leafValues>0.06347 -0.10775</leafValues></_>
<_><internalNodes>0 -1 159 -3.079904e-03</internalNodes><leafValues>0.07335 -0.09113</leafValues></_>
<_><internalNodes>0 -1 49 -8.372287e-05</internalNodes><leafValues>0.09502 -0.07296</leafValues></_>
<_><internalNodes>0 -1 434 1.240438e-04</internalNodes><leafValues>0.03910 -0.17295</leafValues></_>
<_><internalNodes>0 -1 439 -5.138953e-02</internalNodes><leafValues>-0.40770 0.01584</leafValues></_>
<_><internalNodes>0 -1 418 8.532353e-02</internalNodes><leafValues>-0.03093 0.26246</leafValues></_>
<_><internalNodes>0 -1 295 -1.078601e-02</internalNodes><leafValues>-0.18690 0.03292</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.94522</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 284 1.558198e+00</internalNodes><leafValues>-0.33493 0.69604</leafValues></_>
<_><internalNodes>0 -1 313 1.023182e+00</internalNodes><leafValues>-0.30157 0.20038</leafValues></_>
<_><internalNodes>0 -1 57 1.851427e+00</internalNodes><leafValues>-0.05328 0.56385</leafValues></_>
<_><internalNodes>0 -1 274 -2.826765e-02</internalNodes><leafValues>-0.45702 0.04707</leafValues></_>
<_><internalNodes>0 -1 153 3.569130e-01</internalNodes><leafValues>-0.03589 0.63264</leafValues></_>
<_><internalNodes>0 -1 226 -8.482308e-02</internalNodes><leafValues>-0.38480 0.03981</leafValues></_>
<_><internalNodes>0 -1 273 1.143450e+00</internalNodes><leafValues>0.01317 -0.64431</leafValues></_>
<_><internalNodes>0 -1 282 1.181712e-02</internalNodes><leafValues>-0.03215 0.35337</leafValues></_>
<_><internalNodes>0 -1 77 -6.029631e-04</internalNodes><leafValues>0.20007 -0.06136</leafValues></_>
<_><internalNodes>0 -1 262 -9.082999e-03</internalNodes><leafValues>0.08239 -0.16354</leafValues></_>
<_><internalNodes>0 -1 271 -2.343951e-03</internalNodes><leafValues>0.05339 -0.23139</leafValues></_>
<_><internalNodes>0 -1 238 1.173898e-01</internalNodes><leafValues>0.01986 -0.43387</leafValues></_>
<_><internalNodes>0 -1 146 5.012215e-04</internalNodes><leafValues>0.04596 -0.27354</leafValues></_>
<_><internalNodes>0 -1 333 7.052031e-04</internalNodes><leafValues>-0.18583 0.04410</leafValues></_>
<_><internalNodes>0 -1 229 -3.468502e-01</internalNodes><leafValues>0.77086 -0.01272</leafValues></_>
<_><internalNodes>0 -1 266 -3.347583e-04</internalNodes><leafValues>0.13548 -0.06575</leafValues></_>
<_><internalNodes>0 -1 36 1.983478e-01</internalNodes><leafValues>-0.19120 0.05385</leafValues></_>
<_><internalNodes>0 -1 76 -1.627386e-03</internalNodes><leafValues>0.31220 -0.03224</leafValues></_>
<_><internalNodes>0 -1 377 3.644822e-02</internalNodes><leafValues>0.02068 -0.42451</leafValues></_>
<_><internalNodes>0 -1 16 3.237557e-02</internalNodes><leafValues>-0.09153 0.10977</leafValues></_>
<_><internalNodes>0 -1 414 1.558198e+00</internalNodes><leafValues>0.05530 -0.16513</leafValues></_>
<_><internalNodes>0 -1 146 -3.372230e-04</internalNodes><leafValues>-0.25727 0.05967</leafValues></_>
<_><internalNodes>0 -1 30 -6.167408e-03</internalNodes><leafValues>0.06375 -0.15028</leafValues></_>
<_><internalNodes>0 -1 399 -9.485114e-02</internalNodes><leafValues>-0.37072 0.02447</leafValues></_>
<_><internalNodes>0 -1 305 -5.812922e-03</internalNodes><leafValues>-0.32719 0.02332</leafValues></_>
<_><internalNodes>0 -1 330 3.908821e-02</internalNodes><leafValues>-0.14747 0.05998</leafValues></_>
<_><internalNodes>0 -1 203 3.549939e-01</internalNodes><leafValues>-0.11408 0.07393</leafValues></_>
<_><internalNodes>0 -1 258 9.019724e-02</internalNodes><leafValues>-0.02489 0.36351</leafValues></_>
<_><internalNodes>0 -1 40 2.629150e-02</internalNodes><leafValues>-0.12728 0.06560</leafValues></_>
<_><internalNodes>0 -1 87 4.370097e-04</internalNodes><leafValues>0.05243 -0.13449</leafValues></_>
<_><internalNodes>0 -1 324 9.064378e-05</internalNodes><leafValues>0.09128 -0.09625</leafValues></_>
<_><internalNodes>0 -1 379 -1.260521e-01</internalNodes><leafValues>-0.26804 0.02773</leafValues></_>
<_><internalNodes>0 -1 186 -4.782189e-03</internalNodes><leafValues>0.30660 -0.02290</leafValues></_>
<_><internalNodes>0 -1 95 -1.983353e-03</internalNodes><leafValues>-0.17194 0.05282</leafValues></_>
<_><internalNodes>0 -1 394 -2.025556e-03</internalNodes><leafValues>-0.21288 0.02948</leafValues></_>
<_><internalNodes>0 -1 194 2.673294e-01</internalNodes><leafValues>0.00906 -0.63899</leafValues></_>
<_><internalNodes>0 -1 199 9.133522e-04</internalNodes><leafValues>0.08581 -0.06650</leafValues></_>
<_><internalNodes>0 -1 144 1.310288e-03</internalNodes><leafValues>0.03640 -0.14714</leafValues></_>
<_><internalNodes>0 -1 182 3.385075e-02</internalNodes><leafValues>0.02335 -0.39443</leafValues></_>
<_><internalNodes>0 -1 353 1.675895e-01</internalNodes><leafValues>-0.12353 0.05265</leafValues></_>
<_><internalNodes>0 -1 60 1.862836e-02</internalNodes><leafValues>-0.04599 0.12331</leafValues></_>
<_><internalNodes>0 -1 343 -2.668214e-05</internalNodes><leafValues>0.09838 -0.06973</leafValues></_>
<_><internalNodes>0 -1 121 1.331321e-02</internalNodes><leafValues>0.04376 -0.13842</leafValues></_>
<_><internalNodes>0 -1 176 -2.659293e-03</internalNodes><leafValues>0.20101 -0.03076</leafValues></_>
<_><internalNodes>0 -1 136 9.293602e-04</internalNodes><leafValues>0.04788 -0.14981</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.00641</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 100 1.552312e+00</internalNodes><leafValues>-0.33337 0.64011</leafValues></_>
<_><internalNodes>0 -1 160 1.897110e+00</internalNodes><leafValues>-0.04225 0.76313</leafValues></_>
<_><internalNodes>0 -1 284 1.245825e+00</internalNodes><leafValues>-0.21707 0.13111</leafValues></_>
<_><internalNodes>0 -1 277 1.735473e-02</internalNodes><leafValues>-0.07675 0.25389</leafValues></_>
<_><internalNodes>0 -1 146 6.587187e-04</internalNodes><leafValues>0.04553 -0.36257</leafValues></_>
<_><internalNodes>0 -1 398 9.551859e-04</internalNodes><leafValues>0.08040 -0.24744</leafValues></_>
<_><internalNodes>0 -1 43 9.980069e-03</internalNodes><leafValues>-0.16427 0.07332</leafValues></_>
<_><internalNodes>0 -1 79 1.257796e-02</internalNodes><leafValues>0.03467 -0.37801</leafValues></_>
<_><internalNodes>0 -1 97 1.790142e-01</internalNodes><leafValues>-0.04737 0.22314</leafValues></_>
<_><internalNodes>0 -1 19 1.552312e+00</internalNodes><leafValues>0.07209 -0.18253</leafValues></_>
<_><internalNodes>0 -1 204 -1.251128e-02</internalNodes><leafValues>0.06200 -0.17842</leafValues></_>
<_><internalNodes>0 -1 405 4.127923e-01</internalNodes><leafValues>-0.09217 0.13171</leafValues></_>
<_><internalNodes>0 -1 390 -1.240144e-02</internalNodes><leafValues>0.37485 -0.02870</leafValues></_>
<_><internalNodes>0 -1 87 -2.427324e-03</internalNodes><leafValues>-0.26135 0.04905</leafValues></_>
<_><internalNodes>0 -1 378 -3.578906e-03</internalNodes><leafValues>-0.45410 0.02134</leafValues></_>
<_><internalNodes>0 -1 34 9.172309e-02</internalNodes><leafValues>-0.19171 0.04843</leafValues></_>
<_><internalNodes>0 -1 384 1.654952e-01</internalNodes><leafValues>-0.13350 0.05852</leafValues></_>
<_><internalNodes>0 -1 175 -1.487271e-03</internalNodes><leafValues>0.21940 -0.05452</leafValues></_>
<_><internalNodes>0 -1 235 1.224216e-03</internalNodes><leafValues>0.04969 -0.20836</leafValues></_>
<_><internalNodes>0 -1 41 3.997679e-02</internalNodes><leafValues>0.02660 -0.39378</leafValues></_>
<_><internalNodes>0 -1 17 8.586857e-03</internalNodes><leafValues>-0.13695 0.06108</leafValues></_>
<_><internalNodes>0 -1 152 -6.768537e-03</internalNodes><leafValues>0.15159 -0.05645</leafValues></_>
<_><internalNodes>0 -1 309 -7.163634e-03</internalNodes><leafValues>0.36432 -0.02179</leafValues></_>
<_><internalNodes>0 -1 82 6.835980e-01</internalNodes><leafValues>-0.24648 0.04215</leafValues></_>
<_><internalNodes>0 -1 412 8.652980e-04</internalNodes><leafValues>0.04872 -0.17630</leafValues></_>
<_><internalNodes>0 -1 168 2.195147e-01</internalNodes><leafValues>0.02374 -0.36971</leafValues></_>
<_><internalNodes>0 -1 135 -6.099447e-04</internalNodes><leafValues>-0.21085 0.04036</leafValues></_>
<_><internalNodes>0 -1 410 1.027189e-02</internalNodes><leafValues>0.03905 -0.25583</leafValues></_>
<_><internalNodes>0 -1 437 -1.350977e-05</internalNodes><leafValues>0.08023 -0.09808</leafValues></_>
<_><internalNodes>0 -1 154 2.553187e-02</internalNodes><leafValues>0.03476 -0.22507</leafValues></_>
<_><internalNodes>0 -1 271 -5.099758e-03</internalNodes><leafValues>0.04847 -0.16811</leafValues></_>
<_><internalNodes>0 -1 285 -1.191002e-03</internalNodes><leafValues>0.21940 -0.03350</leafValues></_>
<_><internalNodes>0 -1 185 2.058259e-02</internalNodes><leafValues>-0.04591 0.19064</leafValues></_>
<_><internalNodes>0 -1 337 4.173312e-04</internalNodes><leafValues>-0.09869 0.07188</leafValues></_>
<_><internalNodes>0 -1 38 -6.460253e-03</internalNodes><leafValues>0.02884 -0.27528</leafValues></_>
<_><internalNodes>0 -1 129 1.500783e-01</internalNodes><leafValues>-0.01119 0.62466</leafValues></_>
<_><internalNodes>0 -1 177 -1.846563e-01</internalNodes><leafValues>-0.41510 0.01905</leafValues></_>
<_><internalNodes>0 -1 107 9.558143e-03</internalNodes><leafValues>0.05596 -0.12542</leafValues></_>
<_><internalNodes>0 -1 233 -4.190632e-02</internalNodes><leafValues>-0.51395 0.01439</leafValues></_>
<_><internalNodes>0 -1 164 1.324435e-04</internalNodes><leafValues>-0.10946 0.06692</leafValues></_>
<_><internalNodes>0 -1 301 3.237076e-04</internalNodes><leafValues>-0.09879 0.06752</leafValues></_>
<_><internalNodes>0 -1 429 6.224048e-02</internalNodes><leafValues>0.03198 -0.19890</leafValues></_>
<_><internalNodes>0 -1 266 -1.368801e-03</internalNodes><leafValues>0.15025 -0.05427</leafValues></_>
<_><internalNodes>0 -1 412 -1.405172e-03</internalNodes><leafValues>-0.16939 0.04517</leafValues></_>
<_><internalNodes>0 -1 426 -2.374095e-04</internalNodes><leafValues>0.16029 -0.03999</leafValues></_>
<_><internalNodes>0 -1 435 2.251325e-04</internalNodes><leafValues>-0.07706 0.09370</leafValues></_>
<_><internalNodes>0 -1 383 -1.284755e-02</internalNodes><leafValues>0.05253 -0.16062</leafValues></_>
<_><internalNodes>0 -1 432 2.912895e-03</internalNodes><leafValues>0.05409 -0.15877</leafValues></_>
<_><internalNodes>0 -1 202 1.750062e-02</internalNodes><leafValues>-0.03243 0.21621</leafValues></_>
<_><internalNodes>0 -1 153 3.563062e-01</internalNodes><leafValues>-0.01623 0.36035</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.94194</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 425 1.313921e+00</internalNodes><leafValues>-0.31743 0.55429</leafValues></_>
<_><internalNodes>0 -1 327 1.825567e+00</internalNodes><leafValues>-0.06369 0.60034</leafValues></_>
<_><internalNodes>0 -1 387 7.893044e-02</internalNodes><leafValues>-0.06378 0.34806</leafValues></_>
<_><internalNodes>0 -1 25 -7.429291e-02</internalNodes><leafValues>-0.35976 0.08093</leafValues></_>
<_><internalNodes>0 -1 316 1.084680e+00</internalNodes><leafValues>-0.35314 0.05718</leafValues></_>
<_><internalNodes>0 -1 62 -4.177302e-03</internalNodes><leafValues>-0.30439 0.04493</leafValues></_>
<_><internalNodes>0 -1 329 -1.319017e-03</internalNodes><leafValues>0.05728 -0.21882</leafValues></_>
<_><internalNodes>0 -1 366 1.766633e-02</internalNodes><leafValues>-0.29649 0.03675</leafValues></_>
<_><internalNodes>0 -1 218 3.003758e-03</internalNodes><leafValues>-0.04829 0.22115</leafValues></_>
<_><internalNodes>0 -1 367 3.646503e-02</internalNodes><leafValues>-0.15692 0.07227</leafValues></_>
<_><internalNodes>0 -1 18 2.894660e-02</internalNodes><leafValues>0.05936 -0.19122</leafValues></_>
<_><internalNodes>0 -1 269 1.770666e-03</internalNodes><leafValues>0.06545 -0.12869</leafValues></_>
<_><internalNodes>0 -1 142 2.211165e-01</internalNodes><leafValues>-0.03061 0.30948</leafValues></_>
<_><internalNodes>0 -1 52 -4.976970e-03</internalNodes><leafValues>-0.33743 0.03394</leafValues></_>
<_><internalNodes>0 -1 223 -4.100140e-04</internalNodes><leafValues>-0.31913 0.02989</leafValues></_>
<_><internalNodes>0 -1 259 8.421078e-03</internalNodes><leafValues>-0.13973 0.06638</leafValues></_>
<_><internalNodes>0 -1 38 -1.779944e-05</internalNodes><leafValues>0.02287 -0.35434</leafValues></_>
<_><internalNodes>0 -1 310 -2.493922e-04</internalNodes><leafValues>0.15324 -0.06495</leafValues></_>
<_><internalNodes>0 -1 7 5.881783e-03</internalNodes><leafValues>0.04535 -0.21367</leafValues></_>
<_><internalNodes>0 -1 376 3.293644e-01</internalNodes><leafValues>0.01829 -0.55569</leafValues></_>
<_><internalNodes>0 -1 426 -2.194411e-04</internalNodes><leafValues>0.17038 -0.04534</leafValues></_>
<_><internalNodes>0 -1 117 3.232345e-01</internalNodes><leafValues>-0.01618 0.50893</leafValues></_>
<_><internalNodes>0 -1 91 4.075936e-01</internalNodes><leafValues>-0.01456 0.47467</leafValues></_>
<_><internalNodes>0 -1 87 9.771804e-04</internalNodes><leafValues>0.04385 -0.18482</leafValues></_>
<_><internalNodes>0 -1 170 -8.683806e-02</internalNodes><leafValues>-0.42962 0.01700</leafValues></_>
<_><internalNodes>0 -1 230 4.802051e-04</internalNodes><leafValues>0.03008 -0.30183</leafValues></_>
<_><internalNodes>0 -1 314 3.215917e-01</internalNodes><leafValues>-0.06019 0.12506</leafValues></_>
<_><internalNodes>0 -1 297 -2.895543e-03</internalNodes><leafValues>-0.15558 0.04152</leafValues></_>
<_><internalNodes>0 -1 114 1.661727e-03</internalNodes><leafValues>0.01621 -0.37694</leafValues></_>
<_><internalNodes>0 -1 73 -1.679600e-01</internalNodes><leafValues>0.31343 -0.02118</leafValues></_>
<_><internalNodes>0 -1 167 3.513953e-01</internalNodes><leafValues>0.02162 -0.33410</leafValues></_>
<_><internalNodes>0 -1 252 7.729154e-02</internalNodes><leafValues>-0.16895 0.05105</leafValues></_>
<_><internalNodes>0 -1 407 2.840136e-02</internalNodes><leafValues>-0.02307 0.30210</leafValues></_>
<_><internalNodes>0 -1 165 -2.319412e-02</internalNodes><leafValues>-0.19690 0.03253</leafValues></_>
<_><internalNodes>0 -1 20 2.786714e-04</internalNodes><leafValues>-0.09841 0.06834</leafValues></_>
<_><internalNodes>0 -1 292 1.458688e-04</internalNodes><leafValues>0.06065 -0.11856</leafValues></_>
<_><internalNodes>0 -1 407 5.417349e-03</internalNodes><leafValues>0.06847 -0.10355</leafValues></_>
<_><internalNodes>0 -1 359 1.514291e-01</internalNodes><leafValues>0.01429 -0.44955</leafValues></_>
<_><internalNodes>0 -1 201 -3.307944e-03</internalNodes><leafValues>0.22280 -0.03155</leafValues></_>
<_><internalNodes>0 -1 185 1.902221e-02</internalNodes><leafValues>-0.04982 0.14441</leafValues></_>
<_><internalNodes>0 -1 37 -6.896516e-03</internalNodes><leafValues>0.34034 -0.02178</leafValues></_>
<_><internalNodes>0 -1 256 7.423875e-01</internalNodes><leafValues>0.01581 -0.48893</leafValues></_>
<_><internalNodes>0 -1 64 1.373487e-04</internalNodes><leafValues>0.04502 -0.16094</leafValues></_>
<_><internalNodes>0 -1 3 2.845923e-01</internalNodes><leafValues>-0.17426 0.04390</leafValues></_>
<_><internalNodes>0 -1 326 -3.416006e-02</internalNodes><leafValues>-0.11046 0.05417</leafValues></_>
<_><internalNodes>0 -1 268 -3.921967e-03</internalNodes><leafValues>0.05572 -0.10582</leafValues></_>
<_><internalNodes>0 -1 118 1.539159e-01</internalNodes><leafValues>-0.05628 0.12743</leafValues></_>
<_><internalNodes>0 -1 172 1.131312e-02</internalNodes><leafValues>0.04028 -0.17549</leafValues></_>
<_><internalNodes>0 -1 257 1.436583e-01</internalNodes><leafValues>0.02477 -0.26028</leafValues></_>
<_><internalNodes>0 -1 56 -2.768903e-04</internalNodes><leafValues>-0.28278 0.02590</leafValues></_>
<_><internalNodes>0 -1 74 -1.508889e-03</internalNodes><leafValues>-0.16661 0.03651</leafValues></_>
<_><internalNodes>0 -1 187 -1.102494e-01</internalNodes><leafValues>-0.24852 0.02432</leafValues></_>
<_><internalNodes>0 -1 266 -1.174784e-03</internalNodes><leafValues>0.12569 -0.05054</leafValues></_>
<_><internalNodes>0 -1 63 1.313921e+00</internalNodes><leafValues>0.06040 -0.13857</leafValues></_>
<_><internalNodes>0 -1 436 2.542077e-01</internalNodes><leafValues>-0.12335 0.05658</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.96138</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 327 1.662072e+00</internalNodes><leafValues>-0.28563 0.65596</leafValues></_>
<_><internalNodes>0 -1 371 1.091037e+00</internalNodes><leafValues>-0.26960 0.16316</leafValues></_>
<_><internalNodes>0 -1 117 3.185559e-01</internalNodes><leafValues>-0.03254 0.56038</leafValues></_>
<_><internalNodes>0 -1 312 -2.446548e-03</internalNodes><leafValues>0.06690 -0.21404</leafValues></_>
<_><internalNodes>0 -1 311 -7.090076e-02</internalNodes><leafValues>0.17466 -0.07247</leafValues></_>
<_><internalNodes>0 -1 224 4.692847e-01</internalNodes><leafValues>-0.11650 0.13195</leafValues></_>
<_><internalNodes>0 -1 179 1.820250e-02</internalNodes><leafValues>-0.13126 0.08540</leafValues></_>
<_><internalNodes>0 -1 378 -1.690937e-03</internalNodes><leafValues>-0.36368 0.03323</leafValues></_>
<_><internalNodes>0 -1 31 1.071704e-02</internalNodes><leafValues>0.02177 -0.42308</leafValues></_>
<_><internalNodes>0 -1 111 -1.043971e-02</internalNodes><leafValues>-0.24181 0.03880</leafValues></_>
<_><internalNodes>0 -1 438 -4.247121e-03</internalNodes><leafValues>0.28117 -0.03920</leafValues></_>
<_><internalNodes>0 -1 278 4.286446e-04</internalNodes><leafValues>0.05615 -0.17019</leafValues></_>
<_><internalNodes>0 -1 146 8.933180e-04</internalNodes><leafValues>0.02686 -0.41542</leafValues></_>
<_><internalNodes>0 -1 146 -3.409642e-04</internalNodes><leafValues>-0.25695 0.04736</leafValues></_>
<_><internalNodes>0 -1 352 4.007328e-03</internalNodes><leafValues>-0.15006 0.05277</leafValues></_>
<_><internalNodes>0 -1 42 -5.939559e-03</internalNodes><leafValues>0.22669 -0.04546</leafValues></_>
<_><internalNodes>0 -1 175 -2.931375e-03</internalNodes><leafValues>0.23152 -0.03672</leafValues></_>
<_><internalNodes>0 -1 191 -4.466971e-01</internalNodes><leafValues>0.72044 -0.01070</leafValues></_>
<_><internalNodes>0 -1 303 8.295432e-03</internalNodes><leafValues>0.25085 -0.02793</leafValues></_>
<_><internalNodes>0 -1 349 -6.096589e-03</internalNodes><leafValues>-0.26874 0.02961</leafValues></_>
<_><internalNodes>0 -1 10 -1.178037e-03</internalNodes><leafValues>0.04523 -0.18750</leafValues></_>
<_><internalNodes>0 -1 208 1.777044e-02</internalNodes><leafValues>-0.31639 0.02387</leafValues></_>
<_><internalNodes>0 -1 218 1.967561e-03</internalNodes><leafValues>-0.05751 0.13460</leafValues></_>
<_><internalNodes>0 -1 363 -3.632623e-02</internalNodes><leafValues>-0.20284 0.05192</leafValues></_>
<_><internalNodes>0 -1 205 -6.791958e-03</internalNodes><leafValues>0.15242 -0.05095</leafValues></_>
<_><internalNodes>0 -1 345 2.798379e-01</internalNodes><leafValues>0.01427 -0.59183</leafValues></_>
<_><internalNodes>0 -1 9 1.988490e-01</internalNodes><leafValues>-0.26516 0.02363</leafValues></_>
<_><internalNodes>0 -1 169 -1.780239e-01</internalNodes><leafValues>-0.07383 0.09053</leafValues></_>
<_><internalNodes>0 -1 84 1.436128e-02</internalNodes><leafValues>-0.12147 0.06020</leafValues></_>
<_><internalNodes>0 -1 348 2.749800e-02</internalNodes><leafValues>0.02416 -0.27997</leafValues></_>
<_><internalNodes>0 -1 145 3.129859e-04</internalNodes><leafValues>0.04284 -0.15627</leafValues></_>
<_><internalNodes>0 -1 385 -1.252838e-02</internalNodes><leafValues>0.01695 -0.37438</leafValues></_>
<_><internalNodes>0 -1 59 1.227407e-03</internalNodes><leafValues>0.03868 -0.14810</leafValues></_>
<_><internalNodes>0 -1 145 -1.273246e-04</internalNodes><leafValues>-0.11903 0.06012</leafValues></_>
<_><internalNodes>0 -1 214 3.173317e-03</internalNodes><leafValues>-0.08150 0.07795</leafValues></_>
<_><internalNodes>0 -1 219 -1.769399e-01</internalNodes><leafValues>-0.35840 0.01994</leafValues></_>
<_><internalNodes>0 -1 67 1.911902e-02</internalNodes><leafValues>0.29027 -0.02218</leafValues></_>
<_><internalNodes>0 -1 33 -8.573091e-03</internalNodes><leafValues>-0.24187 0.03231</leafValues></_>
<_><internalNodes>0 -1 174 9.055221e-02</internalNodes><leafValues>0.02399 -0.23363</leafValues></_>
<_><internalNodes>0 -1 260 -8.512083e-03</internalNodes><leafValues>0.34861 -0.01954</leafValues></_>
<_><internalNodes>0 -1 374 -6.708942e-07</internalNodes><leafValues>0.08898 -0.07438</leafValues></_>
<_><internalNodes>0 -1 197 4.493003e-01</internalNodes><leafValues>0.01249 -0.44066</leafValues></_>
<_><internalNodes>0 -1 358 1.357599e-02</internalNodes><leafValues>0.02134 -0.33644</leafValues></_>
<_><internalNodes>0 -1 27 4.193448e-04</internalNodes><leafValues>-0.09892 0.05693</leafValues></_>
<_><internalNodes>0 -1 278 -1.237357e-03</internalNodes><leafValues>-0.16218 0.03650</leafValues></_>
<_><internalNodes>0 -1 24 -3.447452e-01</internalNodes><leafValues>0.33128 -0.01834</leafValues></_>
<_><internalNodes>0 -1 162 5.454421e-03</internalNodes><leafValues>0.01668 -0.35363</leafValues></_>
<_><internalNodes>0 -1 321 2.368778e-02</internalNodes><leafValues>-0.02264 0.29117</leafValues></_>
<_><internalNodes>0 -1 200 -8.064662e-02</internalNodes><leafValues>-0.33752 0.01700</leafValues></_>
<_><internalNodes>0 -1 209 1.307973e-04</internalNodes><leafValues>0.07483 -0.08991</leafValues></_>
<_><internalNodes>0 -1 23 4.656956e-02</internalNodes><leafValues>0.01829 -0.30676</leafValues></_>
<_><internalNodes>0 -1 327 1.662072e+00</internalNodes><leafValues>0.04119 -0.13460</leafValues></_>
<_><internalNodes>0 -1 81 7.826988e-01</internalNodes><leafValues>-0.10046 0.06551</leafValues></_>
<_><internalNodes>0 -1 298 5.060565e-02</internalNodes><leafValues>-0.23453 0.02311</leafValues></_>
<_><internalNodes>0 -1 325 1.009127e-02</internalNodes><leafValues>0.00816 -0.59803</leafValues></_>
<_><internalNodes>0 -1 188 2.379762e-01</internalNodes><leafValues>0.01132 -0.41315</leafValues></_>
<_><internalNodes>0 -1 263 7.012523e-03</internalNodes><leafValues>-0.07869 0.06416</leafValues></_>
<_><internalNodes>0 -1 12 3.350971e-01</internalNodes><leafValues>-0.01534 0.36988</leafValues></_>
<_><internalNodes>0 -1 372 3.602844e-03</internalNodes><leafValues>-0.01356 0.38190</leafValues></_>
<_><internalNodes>0 -1 222 6.065572e-01</internalNodes><leafValues>0.01086 -0.49548</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.97524</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 57 1.734056e+00</internalNodes><leafValues>-0.24979 0.73361</leafValues></_>
<_><internalNodes>0 -1 414 1.371223e+00</internalNodes><leafValues>-0.24233 0.20247</leafValues></_>
<_><internalNodes>0 -1 294 3.300522e-02</internalNodes><leafValues>-0.07583 0.30483</leafValues></_>
<_><internalNodes>0 -1 29 2.759283e-03</internalNodes><leafValues>-0.30366 0.05574</leafValues></_>
<_><internalNodes>0 -1 380 7.213673e-04</internalNodes><leafValues>0.04727 -0.31742</leafValues></_>
<_><internalNodes>0 -1 342 -3.502314e-05</internalNodes><leafValues>0.08129 -0.20786</leafValues></_>
<_><internalNodes>0 -1 308 1.173057e-02</internalNodes><leafValues>0.04799 -0.25475</leafValues></_>
<_><internalNodes>0 -1 120 2.720380e-03</internalNodes><leafValues>0.02797 -0.38652</leafValues></_>
<_><internalNodes>0 -1 57 1.964950e+00</internalNodes><leafValues>-0.03171 0.45956</leafValues></_>
<_><internalNodes>0 -1 231 7.285860e-04</internalNodes><leafValues>0.13480 -0.08145</leafValues></_>
<_><internalNodes>0 -1 104 5.168812e-01</internalNodes><leafValues>-0.14325 0.06143</leafValues></_>
<_><internalNodes>0 -1 211 1.779002e-03</internalNodes><leafValues>0.33284 -0.03883</leafValues></_>
<_><internalNodes>0 -1 420 1.363878e-03</internalNodes><leafValues>0.03407 -0.32882</leafValues></_>
<_><internalNodes>0 -1 189 -3.879487e-02</internalNodes><leafValues>-0.47313 0.02063</leafValues></_>
<_><internalNodes>0 -1 80 3.310394e-01</internalNodes><leafValues>-0.02203 0.43743</leafValues></_>
<_><internalNodes>0 -1 380 -9.221232e-04</internalNodes><leafValues>-0.20327 0.05574</leafValues></_>
<_><internalNodes>0 -1 46 2.869941e-01</internalNodes><leafValues>-0.03470 0.30554</leafValues></_>
<_><internalNodes>0 -1 364 -2.707055e-02</internalNodes><leafValues>-0.28980 0.03453</leafValues></_>
<_><internalNodes>0 -1 150 8.214461e-03</internalNodes><leafValues>0.00776 -0.84138</leafValues></_>
<_><internalNodes>0 -1 331 -1.278221e-02</internalNodes><leafValues>0.05486 -0.15071</leafValues></_>
<_><internalNodes>0 -1 198 2.451615e-02</internalNodes><leafValues>-0.06405 0.17920</leafValues></_>
<_><internalNodes>0 -1 279 2.259893e-04</internalNodes><leafValues>0.07411 -0.11043</leafValues></_>
<_><internalNodes>0 -1 12 3.824838e-02</internalNodes><leafValues>-0.29542 0.02773</leafValues></_>
<_><internalNodes>0 -1 105 -8.968084e-04</internalNodes><leafValues>-0.21010 0.04969</leafValues></_>
<_><internalNodes>0 -1 135 1.266120e-03</internalNodes><leafValues>0.02329 -0.36600</leafValues></_>
<_><internalNodes>0 -1 411 -4.322328e-03</internalNodes><leafValues>0.12910 -0.05851</leafValues></_>
<_><internalNodes>0 -1 296 1.173733e+00</internalNodes><leafValues>0.01349 -0.57634</leafValues></_>
<_><internalNodes>0 -1 113 2.052004e-01</internalNodes><leafValues>-0.30016 0.02336</leafValues></_>
<_><internalNodes>0 -1 395 6.433820e-04</internalNodes><leafValues>0.03371 -0.21037</leafValues></_>
<_><internalNodes>0 -1 64 -1.030688e-04</internalNodes><leafValues>-0.16727 0.04499</leafValues></_>
<_><internalNodes>0 -1 365 -1.461285e-02</internalNodes><leafValues>0.36003 -0.02060</leafValues></_>
<_><internalNodes>0 -1 50 -6.624271e-02</internalNodes><leafValues>-0.21269 0.03166</leafValues></_>
<_><internalNodes>0 -1 140 -3.674008e-02</internalNodes><leafValues>-0.49429 0.01349</leafValues></_>
<_><internalNodes>0 -1 173 1.289802e-04</internalNodes><leafValues>0.05328 -0.15114</leafValues></_>
<_><internalNodes>0 -1 388 -2.869086e-03</internalNodes><leafValues>0.23624 -0.03091</leafValues></_>
<_><internalNodes>0 -1 320 5.605050e-02</internalNodes><leafValues>0.01512 -0.46298</leafValues></_>
<_><internalNodes>0 -1 64 1.420731e-04</internalNodes><leafValues>0.03570 -0.16039</leafValues></_>
<_><internalNodes>0 -1 212 3.770706e-01</internalNodes><leafValues>-0.10739 0.05806</leafValues></_>
<_><internalNodes>0 -1 132 1.065572e-02</internalNodes><leafValues>0.15358 -0.04789</leafValues></_>
<_><internalNodes>0 -1 10 -2.581387e-03</internalNodes><leafValues>0.05330 -0.12236</leafValues></_>
<_><internalNodes>0 -1 340 1.924200e-03</internalNodes><leafValues>0.05247 -0.14376</leafValues></_>
<_><internalNodes>0 -1 127 -1.413228e-03</internalNodes><leafValues>0.14004 -0.05484</leafValues></_>
<_><internalNodes>0 -1 347 3.759501e-02</internalNodes><leafValues>-0.13259 0.05418</leafValues></_>
<_><internalNodes>0 -1 158 4.892197e-01</internalNodes><leafValues>0.00693 -0.80881</leafValues></_>
<_><internalNodes>0 -1 87 9.611441e-04</internalNodes><leafValues>0.03694 -0.18179</leafValues></_>
<_><internalNodes>0 -1 382 6.066090e-01</internalNodes><leafValues>-0.01168 0.49763</leafValues></_>
<_><internalNodes>0 -1 232 9.094349e-01</internalNodes><leafValues>-0.36846 0.01511</leafValues></_>
<_><internalNodes>0 -1 131 2.102069e-01</internalNodes><leafValues>0.01222 -0.49193</leafValues></_>
<_><internalNodes>0 -1 422 -8.589385e-03</internalNodes><leafValues>0.30174 -0.02466</leafValues></_>
<_><internalNodes>0 -1 244 4.718788e-04</internalNodes><leafValues>-0.13118 0.05499</leafValues></_>
<_><internalNodes>0 -1 338 -1.171413e-03</internalNodes><leafValues>0.16006 -0.03920</leafValues></_>
<_><internalNodes>0 -1 114 9.930418e-04</internalNodes><leafValues>0.02372 -0.25433</leafValues></_>
<_><internalNodes>0 -1 374 -9.069649e-06</internalNodes><leafValues>0.08498 -0.07735</leafValues></_>
<_><internalNodes>0 -1 207 -2.159599e-02</internalNodes><leafValues>0.51782 -0.01055</leafValues></_>
<_><internalNodes>0 -1 370 4.755792e-01</internalNodes><leafValues>0.01314 -0.43382</leafValues></_>
<_><internalNodes>0 -1 281 -8.373026e-04</internalNodes><leafValues>-0.18591 0.03339</leafValues></_>
<_><internalNodes>0 -1 397 4.157352e-01</internalNodes><leafValues>0.01479 -0.39210</leafValues></_>
<_><internalNodes>0 -1 202 4.500742e-04</internalNodes><leafValues>0.09493 -0.07639</leafValues></_>
<_><internalNodes>0 -1 251 5.705474e-01</internalNodes><leafValues>-0.13082 0.05206</leafValues></_>
<_><internalNodes>0 -1 270 -9.464349e-02</internalNodes><leafValues>-0.37754 0.01616</leafValues></_>
<_><internalNodes>0 -1 391 1.386504e-01</internalNodes><leafValues>0.01593 -0.37481</leafValues></_>
<_><internalNodes>0 -1 185 1.556340e-03</internalNodes><leafValues>0.17269 -0.03918</leafValues></_>
<_><internalNodes>0 -1 151 4.690731e-03</internalNodes><leafValues>0.05008 -0.12300</leafValues></_>
<_><internalNodes>0 -1 272 4.810558e-01</internalNodes><leafValues>-0.11538 0.04471</leafValues></_>
<_><internalNodes>0 -1 306 -3.846850e-01</internalNodes><leafValues>0.61539 -0.00869</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.97893</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 57 1.756963e+00</internalNodes><leafValues>-0.23921 0.68396</leafValues></_>
<_><internalNodes>0 -1 100 1.423798e+00</internalNodes><leafValues>-0.20927 0.18710</leafValues></_>
<_><internalNodes>0 -1 328 4.660426e-01</internalNodes><leafValues>-0.08820 0.24562</leafValues></_>
<_><internalNodes>0 -1 100 1.938689e+00</internalNodes><leafValues>-0.03810 0.41776</leafValues></_>
<_><internalNodes>0 -1 141 7.100115e-03</internalNodes><leafValues>0.04413 -0.32177</leafValues></_>
<_><internalNodes>0 -1 276 -1.731802e-01</internalNodes><leafValues>0.23384 -0.04913</leafValues></_>
<_><internalNodes>0 -1 349 -2.732628e-05</internalNodes><leafValues>0.06708 -0.19129</leafValues></_>
<_><internalNodes>0 -1 346 3.832908e-03</internalNodes><leafValues>0.26428 -0.03534</leafValues></_>
<_><internalNodes>0 -1 243 4.583951e-02</internalNodes><leafValues>-0.23191 0.05269</leafValues></_>
<_><internalNodes>0 -1 309 -1.563816e-03</internalNodes><leafValues>0.44197 -0.03006</leafValues></_>
<_><internalNodes>0 -1 380 4.846418e-04</internalNodes><leafValues>0.05008 -0.24084</leafValues></_>
<_><internalNodes>0 -1 377 3.846691e-04</internalNodes><leafValues>-0.13057 0.07889</leafValues></_>
<_><internalNodes>0 -1 315 3.139373e-03</internalNodes><leafValues>0.03132 -0.30951</leafValues></_>
<_><internalNodes>0 -1 424 -3.064362e-03</internalNodes><leafValues>0.09976 -0.09046</leafValues></_>
<_><internalNodes>0 -1 210 4.392308e-01</internalNodes><leafValues>0.02316 -0.44004</leafValues></_>
<_><internalNodes>0 -1 355 1.029508e-01</internalNodes><leafValues>0.01431 -0.64026</leafValues></_>
<_><internalNodes>0 -1 240 2.316027e-02</internalNodes><leafValues>-0.24916 0.03564</leafValues></_>
<_><internalNodes>0 -1 89 7.926984e-03</internalNodes><leafValues>0.03293 -0.26540</leafValues></_>
<_><internalNodes>0 -1 27 6.053191e-02</internalNodes><leafValues>0.01813 -0.50006</leafValues></_>
<_><internalNodes>0 -1 318 1.429439e-02</internalNodes><leafValues>-0.04544 0.18545</leafValues></_>
<_><internalNodes>0 -1 334 1.414621e-02</internalNodes><leafValues>-0.10429 0.09672</leafValues></_>
<_><internalNodes>0 -1 396 8.160092e-02</internalNodes><leafValues>0.02159 -0.47978</leafValues></_>
<_><internalNodes>0 -1 184 4.355273e-01</internalNodes><leafValues>-0.01589 0.62186</leafValues></_>
<_><internalNodes>0 -1 175 -9.342841e-04</internalNodes><leafValues>0.18406 -0.04442</leafValues></_>
<_><internalNodes>0 -1 342 5.262894e-03</internalNodes><leafValues>0.02196 -0.44625</leafValues></_>
<_><internalNodes>0 -1 288 -1.835770e-02</internalNodes><leafValues>-0.23004 0.03133</leafValues></_>
<_><internalNodes>0 -1 378 -1.456003e-03</internalNodes><leafValues>-0.32071 0.02870</leafValues></_>
<_><internalNodes>0 -1 28 -1.065888e-02</internalNodes><leafValues>-0.15861 0.04613</leafValues></_>
<_><internalNodes>0 -1 128 -3.841332e-02</internalNodes><leafValues>-0.22342 0.03155</leafValues></_>
<_><internalNodes>0 -1 286 -5.389771e-04</internalNodes><leafValues>0.05470 -0.11954</leafValues></_>
<_><internalNodes>0 -1 242 -1.846108e-03</internalNodes><leafValues>0.09173 -0.08461</leafValues></_>
<_><internalNodes>0 -1 239 1.427860e-02</internalNodes><leafValues>0.03123 -0.25720</leafValues></_>
<_><internalNodes>0 -1 381 -8.963195e-03</internalNodes><leafValues>0.04640 -0.17320</leafValues></_>
<_><internalNodes>0 -1 341 1.658801e-04</internalNodes><leafValues>0.06173 -0.11031</leafValues></_>
<_><internalNodes>0 -1 335 2.566782e-03</internalNodes><leafValues>0.01559 -0.36204</leafValues></_>
<_><internalNodes>0 -1 124 4.476725e-01</internalNodes><leafValues>-0.13912 0.06032</leafValues></_>
<_><internalNodes>0 -1 103 -3.014110e-04</internalNodes><leafValues>0.12842 -0.05052</leafValues></_>
<_><internalNodes>0 -1 413 1.180200e-01</internalNodes><leafValues>-0.01176 0.51783</leafValues></_>
<_><internalNodes>0 -1 69 1.258361e-02</internalNodes><leafValues>-0.08496 0.07261</leafValues></_>
<_><internalNodes>0 -1 193 2.460550e-02</internalNodes><leafValues>-0.10370 0.06325</leafValues></_>
<_><internalNodes>0 -1 123 1.016128e-02</internalNodes><leafValues>-0.21054 0.03300</leafValues></_>
<_><internalNodes>0 -1 414 1.756963e+00</internalNodes><leafValues>0.03785 -0.17250</leafValues></_>
<_><internalNodes>0 -1 227 1.849488e-03</internalNodes><leafValues>-0.04527 0.13185</leafValues></_>
<_><internalNodes>0 -1 426 -1.743221e-04</internalNodes><leafValues>0.17935 -0.04124</leafValues></_>
<_><internalNodes>0 -1 64 1.322092e-04</internalNodes><leafValues>0.04022 -0.15466</leafValues></_>
<_><internalNodes>0 -1 234 1.977179e-04</internalNodes><leafValues>0.08538 -0.06695</leafValues></_>
<_><internalNodes>0 -1 417 3.709835e-02</internalNodes><leafValues>-0.19524 0.03992</leafValues></_>
<_><internalNodes>0 -1 374 1.231758e-04</internalNodes><leafValues>0.03797 -0.17311</leafValues></_>
<_><internalNodes>0 -1 14 6.848022e-04</internalNodes><leafValues>0.07940 -0.09627</leafValues></_>
<_><internalNodes>0 -1 387 -1.834939e-03</internalNodes><leafValues>0.26110 -0.02507</leafValues></_>
<_><internalNodes>0 -1 78 -1.049931e-03</internalNodes><leafValues>0.07695 -0.08970</leafValues></_>
<_><internalNodes>0 -1 323 5.483029e-02</internalNodes><leafValues>-0.12052 0.04904</leafValues></_>
<_><internalNodes>0 -1 33 -8.186981e-03</internalNodes><leafValues>-0.22168 0.02691</leafValues></_>
<_><internalNodes>0 -1 13 -2.943138e-01</internalNodes><leafValues>0.32247 -0.01927</leafValues></_>
<_><internalNodes>0 -1 66 -1.288075e-01</internalNodes><leafValues>-0.52348 0.01090</leafValues></_>
<_><internalNodes>0 -1 148 2.884778e-01</internalNodes><leafValues>0.01647 -0.33642</leafValues></_>
<_><internalNodes>0 -1 92 3.219213e-04</internalNodes><leafValues>0.02482 -0.20479</leafValues></_>
<_><internalNodes>0 -1 385 -2.150719e-02</internalNodes><leafValues>0.01884 -0.32713</leafValues></_>
<_><internalNodes>0 -1 338 -1.295079e-03</internalNodes><leafValues>0.14958 -0.03563</leafValues></_>
<_><internalNodes>0 -1 361 -1.415312e-02</internalNodes><leafValues>-0.57646 0.01077</leafValues></_>
<_><internalNodes>0 -1 149 -9.042501e-04</internalNodes><leafValues>0.13261 -0.03732</leafValues></_>
<_><internalNodes>0 -1 20 -1.111933e-03</internalNodes><leafValues>-0.14055 0.04616</leafValues></_>
<_><internalNodes>0 -1 90 1.154403e-01</internalNodes><leafValues>-0.05688 0.09071</leafValues></_>
<_><internalNodes>0 -1 115 9.820341e-02</internalNodes><leafValues>-0.05656 0.10855</leafValues></_>
<_><internalNodes>0 -1 275 -2.154979e-02</internalNodes><leafValues>0.03204 -0.21416</leafValues></_>
<_><internalNodes>0 -1 343 -1.872655e-04</internalNodes><leafValues>-0.15344 0.03478</leafValues></_>
<_><internalNodes>0 -1 58 3.101864e-02</internalNodes><leafValues>0.01388 -0.44272</leafValues></_>
<_><internalNodes>0 -1 264 1.917351e-01</internalNodes><leafValues>0.00850 -0.57054</leafValues></_>
<_><internalNodes>0 -1 196 2.374989e-03</internalNodes><leafValues>0.04703 -0.11011</leafValues></_>
<_><internalNodes>0 -1 178 3.700504e-03</internalNodes><leafValues>-0.10785 0.05369</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.92090</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 100 1.687894e+00</internalNodes><leafValues>-0.26931 0.55168</leafValues></_>
<_><internalNodes>0 -1 245 1.962029e+00</internalNodes><leafValues>-0.03553 0.54517</leafValues></_>
<_><internalNodes>0 -1 217 4.114172e-01</internalNodes><leafValues>-0.15660 0.10565</leafValues></_>
<_><internalNodes>0 -1 114 -8.091584e-04</internalNodes><leafValues>-0.33926 0.03511</leafValues></_>
<_><internalNodes>0 -1 215 -4.727829e-02</internalNodes><leafValues>-0.36078 0.03517</leafValues></_>
<_><internalNodes>0 -1 75 4.616952e-04</internalNodes><leafValues>0.03617 -0.29469</leafValues></_>
<_><internalNodes>0 -1 163 1.524405e-02</internalNodes><leafValues>-0.04422 0.19750</leafValues></_>
<_><internalNodes>0 -1 5 8.572242e-05</internalNodes><leafValues>-0.11541 0.08380</leafValues></_>
<_><internalNodes>0 -1 349 -8.009621e-04</internalNodes><leafValues>0.06787 -0.12698</leafValues></_>
<_><internalNodes>0 -1 71 1.334414e-03</internalNodes><leafValues>0.03878 -0.27265</leafValues></_>
<_><internalNodes>0 -1 225 -5.871920e-03</internalNodes><leafValues>0.04417 -0.21032</leafValues></_>
<_><internalNodes>0 -1 408 1.498223e-04</internalNodes><leafValues>-0.16512 0.04932</leafValues></_>
<_><internalNodes>0 -1 423 6.398556e-04</internalNodes><leafValues>0.05159 -0.16280</leafValues></_>
<_><internalNodes>0 -1 351 2.480822e-03</internalNodes><leafValues>0.03513 -0.22694</leafValues></_>
<_><internalNodes>0 -1 32 3.746434e-03</internalNodes><leafValues>0.05805 -0.12457</leafValues></_>
<_><internalNodes>0 -1 100 1.687894e+00</internalNodes><leafValues>0.05148 -0.13622</leafValues></_>
<_><internalNodes>0 -1 401 1.812870e-02</internalNodes><leafValues>-0.03909 0.22490</leafValues></_>
<_><internalNodes>0 -1 260 -1.167473e-03</internalNodes><leafValues>0.21950 -0.03778</leafValues></_>
<_><internalNodes>0 -1 368 8.649094e-01</internalNodes><leafValues>-0.18369 0.04865</leafValues></_>
<_><internalNodes>0 -1 125 1.008536e-01</internalNodes><leafValues>-0.05154 0.15966</leafValues></_>
<_><internalNodes>0 -1 162 4.651117e-04</internalNodes><leafValues>0.04967 -0.17579</leafValues></_>
<_><internalNodes>0 -1 55 2.837370e-03</internalNodes><leafValues>-0.15090 0.04465</leafValues></_>
<_><internalNodes>0 -1 290 1.544332e-01</internalNodes><leafValues>-0.02376 0.31882</leafValues></_>
<_><internalNodes>0 -1 393 -2.085367e-03</internalNodes><leafValues>-0.11690 0.06120</leafValues></_>
<_><internalNodes>0 -1 394 3.740890e-06</internalNodes><leafValues>-0.09554 0.08189</leafValues></_>
<_><internalNodes>0 -1 139 2.589212e-01</internalNodes><leafValues>-0.02879 0.25990</leafValues></_>
<_><internalNodes>0 -1 2 -1.654407e-01</internalNodes><leafValues>-0.34225 0.01881</leafValues></_>
<_><internalNodes>0 -1 101 4.874096e-02</internalNodes><leafValues>0.01581 -0.36439</leafValues></_>
<_><internalNodes>0 -1 302 6.519744e-04</internalNodes><leafValues>0.03179 -0.20182</leafValues></_>
<_><internalNodes>0 -1 92 -1.287920e-04</internalNodes><leafValues>-0.14730 0.04503</leafValues></_>
<_><internalNodes>0 -1 373 -2.055231e-03</internalNodes><leafValues>0.18994 -0.03462</leafValues></_>
<_><internalNodes>0 -1 374 -1.376891e-05</internalNodes><leafValues>0.08700 -0.08026</leafValues></_>
<_><internalNodes>0 -1 119 3.773814e-03</internalNodes><leafValues>0.04142 -0.18598</leafValues></_>
<_><internalNodes>0 -1 376 3.375103e-01</internalNodes><leafValues>0.01391 -0.48541</leafValues></_>
<_><internalNodes>0 -1 319 -1.521852e-03</internalNodes><leafValues>-0.14061 0.04350</leafValues></_>
<_><internalNodes>0 -1 150 -1.666145e-03</internalNodes><leafValues>-0.22264 0.03400</leafValues></_>
<_><internalNodes>0 -1 65 2.935854e-02</internalNodes><leafValues>0.00915 -0.67325</leafValues></_>
<_><internalNodes>0 -1 409 -4.788595e-03</internalNodes><leafValues>-0.21064 0.02916</leafValues></_>
<_><internalNodes>0 -1 51 -3.277325e-02</internalNodes><leafValues>0.38028 -0.01445</leafValues></_>
<_><internalNodes>0 -1 109 3.228546e-02</internalNodes><leafValues>-0.19778 0.03255</leafValues></_>
<_><internalNodes>0 -1 216 3.418380e-02</internalNodes><leafValues>-0.10853 0.04901</leafValues></_>
<_><internalNodes>0 -1 401 1.252595e-02</internalNodes><leafValues>-0.04102 0.14293</leafValues></_>
<_><internalNodes>0 -1 14 6.757284e-04</internalNodes><leafValues>0.06724 -0.08460</leafValues></_>
<_><internalNodes>0 -1 267 -4.815640e-04</internalNodes><leafValues>0.04384 -0.13963</leafValues></_>
<_><internalNodes>0 -1 86 8.884540e-04</internalNodes><leafValues>0.07985 -0.06982</leafValues></_>
<_><internalNodes>0 -1 430 -9.322076e-04</internalNodes><leafValues>0.20187 -0.02783</leafValues></_>
<_><internalNodes>0 -1 355 1.153057e-02</internalNodes><leafValues>-0.07920 0.06870</leafValues></_>
<_><internalNodes>0 -1 336 4.592395e-02</internalNodes><leafValues>-0.02494 0.26393</leafValues></_>
<_><internalNodes>0 -1 380 9.744219e-04</internalNodes><leafValues>0.02415 -0.28475</leafValues></_>
<_><internalNodes>0 -1 205 -4.144854e-03</internalNodes><leafValues>0.09829 -0.05758</leafValues></_>
<_><internalNodes>0 -1 289 -3.513584e-02</internalNodes><leafValues>-0.58354 0.01085</leafValues></_>
<_><internalNodes>0 -1 35 -2.744185e-01</internalNodes><leafValues>0.28918 -0.01993</leafValues></_>
<_><internalNodes>0 -1 261 -1.295990e-01</internalNodes><leafValues>-0.25873 0.02054</leafValues></_>
<_><internalNodes>0 -1 362 7.207170e-03</internalNodes><leafValues>-0.15716 0.03148</leafValues></_>
<_><internalNodes>0 -1 117 3.408218e-01</internalNodes><leafValues>-0.01125 0.48711</leafValues></_>
<_><internalNodes>0 -1 373 2.665744e-03</internalNodes><leafValues>-0.02421 0.20356</leafValues></_>
<_><internalNodes>0 -1 54 3.447970e-04</internalNodes><leafValues>0.05744 -0.11203</leafValues></_>
<_><internalNodes>0 -1 293 1.662020e-03</internalNodes><leafValues>-0.30683 0.01478</leafValues></_>
<_><internalNodes>0 -1 22 3.677797e-01</internalNodes><leafValues>0.00600 -0.85163</leafValues></_>
<_><internalNodes>0 -1 126 3.973809e-01</internalNodes><leafValues>0.01143 -0.39612</leafValues></_>
<_><internalNodes>0 -1 265 1.317785e-02</internalNodes><leafValues>-0.13344 0.04399</leafValues></_>
<_><internalNodes>0 -1 386 2.230671e-02</internalNodes><leafValues>-0.02355 0.22877</leafValues></_>
<_><internalNodes>0 -1 220 5.543926e-01</internalNodes><leafValues>-0.01491 0.37609</leafValues></_>
<_><internalNodes>0 -1 68 -2.004684e-03</internalNodes><leafValues>0.10819 -0.05808</leafValues></_>
<_><internalNodes>0 -1 258 4.873543e-02</internalNodes><leafValues>-0.03129 0.18966</leafValues></_>
<_><internalNodes>0 -1 403 1.094819e-01</internalNodes><leafValues>-0.05036 0.13579</leafValues></_>
<_><internalNodes>0 -1 253 2.496497e-02</internalNodes><leafValues>0.00961 -0.57019</leafValues></_>
<_><internalNodes>0 -1 351 -1.669066e-03</internalNodes><leafValues>-0.08762 0.05404</leafValues></_>
<_><internalNodes>0 -1 39 1.299734e-01</internalNodes><leafValues>0.02007 -0.24047</leafValues></_>
<_><internalNodes>0 -1 116 1.333901e+00</internalNodes><leafValues>0.01233 -0.38868</leafValues></_>
<_><internalNodes>0 -1 70 1.488186e-04</internalNodes><leafValues>0.05824 -0.08924</leafValues></_>
<_><internalNodes>0 -1 299 6.424713e-03</internalNodes><leafValues>-0.06443 0.07045</leafValues></_>
<_><internalNodes>0 -1 360 -2.197366e-03</internalNodes><leafValues>-0.19270 0.02246</leafValues></_>
<_><internalNodes>0 -1 181 2.049105e-04</internalNodes><leafValues>0.05782 -0.08171</leafValues></_>
<_><internalNodes>0 -1 145 5.078732e-04</internalNodes><leafValues>0.02605 -0.18918</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>1 0 8 2 -1.</_><_>1 1 8 1 2.</_></rects></_>
<_><rects><_>11 6 2 9 -1.</_><_>11 9 2 3 3.</_></rects></_>
<_><rects><_>5 0 18 6 -1.</_><_>14 0 9 6 2.</_></rects></_>
<_><rects><_>3 0 14 24 -1.</_><_>3 8 14 8 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>20 1 1 4 -1.</_><_>20 3 1 2 2.</_></rects></_>
<_><rects><_>2 2 6 6 -1.</_><_>2 5 6 3 2.</_></rects></_>
<_><rects><_>0 8 6 15 -1.</_><_>2 8 2 15 3.</_></rects></_>
<_><rects><_>1 23 21 1 -1.</_><_>8 23 7 1 3.</_></rects></_>
<_><rects><_>1 0 23 24 -1.</_><_>1 8 23 8 3.</_></rects></_>
<_><rects><_>18 1 2 18 -1.</_><_>19 1 1 18 2.</_></rects></_>
<_><rects><_>5 9 18 6 -1.</_><_>5 11 18 2 3.</_></rects></_>
<_><rects><_>0 7 14 11 -1.</_><_>7 7 7 11 2.</_></rects></_>
<_><rects><_>6 9 13 12 -1.</_><_>6 15 13 6 2.</_></rects></_>
<_><rects><_>1 15 23 3 -1.</_><_>1 16 23 1 3.</_></rects></_>
<_><rects><_>5 8 8 4 -1.</_><_>5 8 4 2 2.</_><_>9 10 4 2 2.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 3 22 3 2.</_></rects></_>
<_><rects><_>6 18 12 6 -1.</_><_>10 20 4 2 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 19 4 4 -1.</_><_>2 19 2 4 2.</_></rects></_>
<_><rects><_>11 0 5 24 -1.</_><_>11 8 5 8 3.</_></rects></_>
<_><rects><_>2 3 20 12 -1.</_><_>2 7 20 4 3.</_></rects></_>
<_><rects><_>7 3 16 15 -1.</_><_>15 3 8 15 2.</_></rects></_>
<_><rects><_>7 10 11 14 -1.</_><_>7 17 11 7 2.</_></rects></_>
<_><rects><_>0 0 12 24 -1.</_><_>4 0 4 24 3.</_></rects></_>
<_><rects><_>10 11 12 5 -1.</_><_>16 11 6 5 2.</_></rects></_>
<_><rects><_>0 7 4 12 -1.</_><_>0 11 4 4 3.</_></rects></_>
<_><rects><_>12 4 12 20 -1.</_><_>12 4 6 10 2.</_><_>18 14 6 10 2.</_></rects></_>
<_><rects><_>0 8 6 12 -1.</_><_>3 8 3 12 2.</_></rects></_>
<_><rects><_>15 10 4 13 -1.</_><_>17 10 2 13 2.</_></rects></_>
<_><rects><_>20 11 3 6 -1.</_><_>21 13 1 2 9.</_></rects></_>
<_><rects><_>1 12 9 4 -1.</_><_>4 12 3 4 3.</_></rects></_>
<_><rects><_>0 0 24 2 -1.</_><_>0 1 24 1 2.</_></rects></_>
<_><rects><_>3 5 21 9 -1.</_><_>10 5 7 9 3.</_></rects></_>
<_><rects><_>8 10 16 8 -1.</_><_>16 10 8 8 2.</_></rects></_>
<_><rects><_>10 0 13 24 -1.</_><_>10 8 13 8 3.</_></rects></_>
<_><rects><_>7 9 12 5 -1.</_><_>11 9 4 5 3.</_></rects></_>
<_><rects><_>12 11 10 8 -1.</_><_>17 11 5 8 2.</_></rects></_>
<_><rects><_>1 2 14 22 -1.</_><_>1 2 7 11 2.</_><_>8 13 7 11 2.</_></rects></_>
<_><rects><_>10 7 14 16 -1.</_><_>10 7 7 8 2.</_><_>17 15 7 8 2.</_></rects></_>
<_><rects><_>21 6 3 12 -1.</_><_>22 10 1 4 9.</_></rects></_>
<_><rects><_>4 10 9 6 -1.</_><_>7 10 3 6 3.</_></rects></_>
<_><rects><_>1 2 6 21 -1.</_><_>3 9 2 7 9.</_></rects></_>
<_><rects><_>8 7 8 15 -1.</_><_>8 12 8 5 3.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>7 11 15 12 -1.</_><_>12 15 5 4 9.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 6 20 3 -1.</_><_>2 7 20 1 3.</_></rects></_>
<_><rects><_>1 6 21 10 -1.</_><_>1 11 21 5 2.</_></rects></_>
<_><rects><_>5 1 15 15 -1.</_><_>10 1 5 15 3.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>15 0 9 20 -1.</_><_>18 0 3 20 3.</_></rects></_>
<_><rects><_>3 21 20 3 -1.</_><_>3 22 20 1 3.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 7 6 6 -1.</_><_>2 9 2 2 9.</_></rects></_>
<_><rects><_>1 1 3 22 -1.</_><_>2 1 1 22 3.</_></rects></_>
<_><rects><_>2 14 12 3 -1.</_><_>6 15 4 1 9.</_></rects></_>
<_><rects><_>12 7 12 4 -1.</_><_>12 7 6 2 2.</_><_>18 9 6 2 2.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>22 13 2 2 -1.</_><_>22 13 1 1 2.</_><_>23 14 1 1 2.</_></rects></_>
<_><rects><_>8 6 16 9 -1.</_><_>16 6 8 9 2.</_></rects></_>
<_><rects><_>8 4 15 18 -1.</_><_>13 4 5 18 3.</_></rects></_>
<_><rects><_>4 2 18 16 -1.</_><_>10 2 6 16 3.</_></rects></_>
<_><rects><_>7 4 4 6 -1.</_><_>7 6 4 2 3.</_></rects></_>
<_><rects><_>0 4 12 3 -1.</_><_>6 4 6 3 2.</_></rects></_>
<_><rects><_>7 17 3 6 -1.</_><_>8 19 1 2 9.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>18 1 6 9 -1.</_><_>21 1 3 9 2.</_></rects></_>
<_><rects><_>1 13 14 8 -1.</_><_>1 17 14 4 2.</_></rects></_>
<_><rects><_>3 9 14 3 -1.</_><_>10 9 7 3 2.</_></rects></_>
<_><rects><_>21 6 3 2 -1.</_><_>22 6 1 2 3.</_></rects></_>
<_><rects><_>10 5 3 12 -1.</_><_>10 9 3 4 3.</_></rects></_>
<_><rects><_>10 12 1 6 -1.</_><_>10 14 1 2 3.</_></rects></_>
<_><rects><_>7 18 5 6 -1.</_><_>7 20 5 2 3.</_></rects></_>
<_><rects><_>0 3 6 17 -1.</_><_>2 3 2 17 3.</_></rects></_>
<_><rects><_>5 0 9 16 -1.</_><_>5 8 9 8 2.</_></rects></_>
<_><rects><_>6 0 18 24 -1.</_><_>12 8 6 8 9.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>2 13 4 6 -1.</_><_>4 13 2 6 2.</_></rects></_>
<_><rects><_>8 14 16 8 -1.</_><_>8 14 8 4 2.</_><_>16 18 8 4 2.</_></rects></_>
<_><rects><_>6 11 14 2 -1.</_><_>6 12 14 1 2.</_></rects></_>
<_><rects><_>14 8 6 11 -1.</_><_>16 8 2 11 3.</_></rects></_>
<_><rects><_>21 10 3 13 -1.</_><_>22 10 1 13 3.</_></rects></_>
<_><rects><_>3 0 18 3 -1.</_><_>9 1 6 1 9.</_></rects></_>
<_><rects><_>18 5 6 16 -1.</_><_>20 5 2 16 3.</_></rects></_>
<_><rects><_>0 7 18 6 -1.</_><_>6 9 6 2 9.</_></rects></_>
<_><rects><_>0 5 16 12 -1.</_><_>8 5 8 12 2.</_></rects></_>
<_><rects><_>4 20 3 1 -1.</_><_>5 20 1 1 3.</_></rects></_>
<_><rects><_>6 10 12 6 -1.</_><_>6 12 12 2 3.</_></rects></_>
<_><rects><_>0 3 21 21 -1.</_><_>7 10 7 7 9.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>15 0 9 24 -1.</_><_>18 8 3 8 9.</_></rects></_>
<_><rects><_>6 8 12 9 -1.</_><_>10 11 4 3 9.</_></rects></_>
<_><rects><_>16 2 8 21 -1.</_><_>20 2 4 21 2.</_></rects></_>
<_><rects><_>6 0 17 6 -1.</_><_>6 3 17 3 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 21 15 3 -1.</_><_>11 21 5 3 3.</_></rects></_>
<_><rects><_>4 0 18 24 -1.</_><_>10 8 6 8 9.</_></rects></_>
<_><rects><_>6 9 6 2 -1.</_><_>8 9 2 2 3.</_></rects></_>
<_><rects><_>6 0 12 24 -1.</_><_>10 8 4 8 9.</_></rects></_>
<_><rects><_>13 1 5 2 -1.</_><_>13 2 5 1 2.</_></rects></_>
<_><rects><_>0 9 20 6 -1.</_><_>0 11 20 2 3.</_></rects></_>
<_><rects><_>2 18 9 6 -1.</_><_>5 20 3 2 9.</_></rects></_>
<_><rects><_>12 8 9 6 -1.</_><_>12 10 9 2 3.</_></rects></_>
<_><rects><_>1 7 14 7 -1.</_><_>8 7 7 7 2.</_></rects></_>
<_><rects><_>11 0 12 16 -1.</_><_>17 0 6 16 2.</_></rects></_>
<_><rects><_>20 10 3 9 -1.</_><_>21 13 1 3 9.</_></rects></_>
<_><rects><_>11 12 11 3 -1.</_><_>11 13 11 1 3.</_></rects></_>
<_><rects><_>7 0 11 24 -1.</_><_>7 8 11 8 3.</_></rects></_>
<_><rects><_>7 21 3 3 -1.</_><_>8 21 1 3 3.</_></rects></_>
<_><rects><_>14 4 6 15 -1.</_><_>16 9 2 5 9.</_></rects></_>
<_><rects><_>0 2 21 18 -1.</_><_>7 8 7 6 9.</_></rects></_>
<_><rects><_>7 1 10 14 -1.</_><_>7 8 10 7 2.</_></rects></_>
<_><rects><_>10 4 12 12 -1.</_><_>14 8 4 4 9.</_></rects></_>
<_><rects><_>0 0 20 2 -1.</_><_>0 0 10 1 2.</_><_>10 1 10 1 2.</_></rects></_>
<_><rects><_>20 3 3 15 -1.</_><_>21 3 1 15 3.</_></rects></_>
<_><rects><_>16 10 4 14 -1.</_><_>16 10 2 7 2.</_><_>18 17 2 7 2.</_></rects></_>
<_><rects><_>16 10 4 1 -1.</_><_>18 10 2 1 2.</_></rects></_>
<_><rects><_>11 3 4 8 -1.</_><_>11 7 4 4 2.</_></rects></_>
<_><rects><_>2 3 15 21 -1.</_><_>7 10 5 7 9.</_></rects></_>
<_><rects><_>2 7 19 9 -1.</_><_>2 10 19 3 3.</_></rects></_>
<_><rects><_>0 2 24 20 -1.</_><_>0 2 12 10 2.</_><_>12 12 12 10 2.</_></rects></_>
<_><rects><_>5 6 6 8 -1.</_><_>7 6 2 8 3.</_></rects></_>
<_><rects><_>2 1 12 18 -1.</_><_>2 1 6 9 2.</_><_>8 10 6 9 2.</_></rects></_>
<_><rects><_>8 2 3 18 -1.</_><_>8 8 3 6 3.</_></rects></_>
<_><rects><_>2 0 11 8 -1.</_><_>2 4 11 4 2.</_></rects></_>
<_><rects><_>1 2 6 18 -1.</_><_>1 8 6 6 3.</_></rects></_>
<_><rects><_>7 6 12 6 -1.</_><_>11 8 4 2 9.</_></rects></_>
<_><rects><_>0 5 8 14 -1.</_><_>4 5 4 14 2.</_></rects></_>
<_><rects><_>4 10 20 3 -1.</_><_>4 11 20 1 3.</_></rects></_>
<_><rects><_>9 22 2 2 -1.</_><_>10 22 1 2 2.</_></rects></_>
<_><rects><_>10 3 3 3 -1.</_><_>11 4 1 1 9.</_></rects></_>
<_><rects><_>6 10 9 1 -1.</_><_>9 10 3 1 3.</_></rects></_>
<_><rects><_>2 0 18 24 -1.</_><_>2 8 18 8 3.</_></rects></_>
<_><rects><_>6 0 15 12 -1.</_><_>11 4 5 4 9.</_></rects></_>
<_><rects><_>5 2 6 17 -1.</_><_>7 2 2 17 3.</_></rects></_>
<_><rects><_>9 23 12 1 -1.</_><_>13 23 4 1 3.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>22 5 2 12 -1.</_><_>22 5 1 6 2.</_><_>23 11 1 6 2.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>23 0 1 14 2.</_></rects></_>
<_><rects><_>0 16 2 3 -1.</_><_>0 17 2 1 3.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>15 18 3 4 -1.</_><_>16 18 1 4 3.</_></rects></_>
<_><rects><_>12 5 11 15 -1.</_><_>12 10 11 5 3.</_></rects></_>
<_><rects><_>8 7 3 6 -1.</_><_>9 9 1 2 9.</_></rects></_>
<_><rects><_>6 0 4 4 -1.</_><_>6 0 2 2 2.</_><_>8 2 2 2 2.</_></rects></_>
<_><rects><_>12 20 9 3 -1.</_><_>15 21 3 1 9.</_></rects></_>
<_><rects><_>10 8 10 4 -1.</_><_>10 8 5 2 2.</_><_>15 10 5 2 2.</_></rects></_>
<_><rects><_>8 0 10 16 -1.</_><_>8 8 10 8 2.</_></rects></_>
<_><rects><_>0 0 8 9 -1.</_><_>0 3 8 3 3.</_></rects></_>
<_><rects><_>0 1 6 23 -1.</_><_>3 1 3 23 2.</_></rects></_>
<_><rects><_>3 10 8 14 -1.</_><_>3 10 4 7 2.</_><_>7 17 4 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>7 0 15 24 -1.</_><_>12 0 5 24 3.</_></rects></_>
<_><rects><_>5 0 16 6 -1.</_><_>5 2 16 2 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 17 20 6 -1.</_><_>4 20 20 3 2.</_></rects></_>
<_><rects><_>22 1 2 13 -1.</_><_>23 1 1 13 2.</_></rects></_>
<_><rects><_>8 9 7 4 -1.</_><_>8 11 7 2 2.</_></rects></_>
<_><rects><_>3 5 2 2 -1.</_><_>4 5 1 2 2.</_></rects></_>
<_><rects><_>0 0 22 6 -1.</_><_>0 3 22 3 2.</_></rects></_>
<_><rects><_>10 9 12 5 -1.</_><_>16 9 6 5 2.</_></rects></_>
<_><rects><_>0 6 24 6 -1.</_><_>8 6 8 6 3.</_></rects></_>
<_><rects><_>1 0 5 24 -1.</_><_>1 8 5 8 3.</_></rects></_>
<_><rects><_>1 8 23 14 -1.</_><_>1 15 23 7 2.</_></rects></_>
<_><rects><_>14 6 9 18 -1.</_><_>17 6 3 18 3.</_></rects></_>
<_><rects><_>9 0 6 24 -1.</_><_>9 8 6 8 3.</_></rects></_>
<_><rects><_>7 1 16 8 -1.</_><_>7 1 8 4 2.</_><_>15 5 8 4 2.</_></rects></_>
<_><rects><_>4 2 2 2 -1.</_><_>4 2 1 1 2.</_><_>5 3 1 1 2.</_></rects></_>
<_><rects><_>17 9 6 15 -1.</_><_>19 14 2 5 9.</_></rects></_>
<_><rects><_>10 11 4 6 -1.</_><_>10 13 4 2 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>8 11 3 3 3.</_></rects></_>
<_><rects><_>0 2 14 20 -1.</_><_>0 2 7 10 2.</_><_>7 12 7 10 2.</_></rects></_>
<_><rects><_>2 2 3 18 -1.</_><_>3 8 1 6 9.</_></rects></_>
<_><rects><_>0 1 13 6 -1.</_><_>0 4 13 3 2.</_></rects></_>
<_><rects><_>14 2 4 20 -1.</_><_>16 2 2 20 2.</_></rects></_>
<_><rects><_>16 15 6 3 -1.</_><_>18 15 2 3 3.</_></rects></_>
<_><rects><_>0 0 1 21 -1.</_><_>0 7 1 7 3.</_></rects></_>
<_><rects><_>14 11 3 6 -1.</_><_>15 13 1 2 9.</_></rects></_>
<_><rects><_>5 1 14 14 -1.</_><_>5 8 14 7 2.</_></rects></_>
<_><rects><_>8 10 9 3 -1.</_><_>11 11 3 1 9.</_></rects></_>
<_><rects><_>10 11 6 4 -1.</_><_>12 11 2 4 3.</_></rects></_>
<_><rects><_>3 2 10 22 -1.</_><_>3 2 5 11 2.</_><_>8 13 5 11 2.</_></rects></_>
<_><rects><_>9 6 6 18 -1.</_><_>9 12 6 6 3.</_></rects></_>
<_><rects><_>3 0 6 24 -1.</_><_>5 0 2 24 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>7 8 12 16 -1.</_><_>7 16 12 8 2.</_></rects></_>
<_><rects><_>12 13 1 9 -1.</_><_>12 16 1 3 3.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>8 0 6 18 -1.</_><_>8 6 6 6 3.</_></rects></_>
<_><rects><_>0 2 24 21 -1.</_><_>8 9 8 7 9.</_></rects></_>
<_><rects><_>1 2 6 19 -1.</_><_>3 2 2 19 3.</_></rects></_>
<_><rects><_>12 3 12 18 -1.</_><_>12 9 12 6 3.</_></rects></_>
<_><rects><_>12 7 5 6 -1.</_><_>12 10 5 3 2.</_></rects></_>
<_><rects><_>1 12 23 3 -1.</_><_>1 13 23 1 3.</_></rects></_>
<_><rects><_>0 7 3 16 -1.</_><_>0 15 3 8 2.</_></rects></_>
<_><rects><_>7 8 6 6 -1.</_><_>7 10 6 2 3.</_></rects></_>
<_><rects><_>13 11 9 3 -1.</_><_>16 12 3 1 9.</_></rects></_>
<_><rects><_>0 0 16 24 -1.</_><_>0 8 16 8 3.</_></rects></_>
<_><rects><_>16 10 6 10 -1.</_><_>19 10 3 10 2.</_></rects></_>
<_><rects><_>6 11 6 6 -1.</_><_>6 11 3 3 2.</_><_>9 14 3 3 2.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>4 11 18 7 -1.</_><_>10 11 6 7 3.</_></rects></_>
<_><rects><_>1 8 10 9 -1.</_><_>6 8 5 9 2.</_></rects></_>
<_><rects><_>2 0 6 18 -1.</_><_>4 0 2 18 3.</_></rects></_>
<_><rects><_>1 5 21 9 -1.</_><_>8 5 7 9 3.</_></rects></_>
<_><rects><_>11 7 3 12 -1.</_><_>12 11 1 4 9.</_></rects></_>
<_><rects><_>1 3 18 15 -1.</_><_>7 8 6 5 9.</_></rects></_>
<_><rects><_>6 13 11 9 -1.</_><_>6 16 11 3 3.</_></rects></_>
<_><rects><_>3 21 21 1 -1.</_><_>10 21 7 1 3.</_></rects></_>
<_><rects><_>16 1 6 21 -1.</_><_>18 8 2 7 9.</_></rects></_>
<_><rects><_>2 0 4 24 -1.</_><_>2 8 4 8 3.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 8 3 8 9.</_></rects></_>
<_><rects><_>8 10 5 2 -1.</_><_>8 11 5 1 2.</_></rects></_>
<_><rects><_>11 0 12 24 -1.</_><_>11 0 6 12 2.</_><_>17 12 6 12 2.</_></rects></_>
<_><rects><_>0 4 16 19 -1.</_><_>8 4 8 19 2.</_></rects></_>
<_><rects><_>9 9 9 9 -1.</_><_>12 9 3 9 3.</_></rects></_>
<_><rects><_>0 5 21 9 -1.</_><_>7 8 7 3 9.</_></rects></_>
<_><rects><_>6 1 3 1 -1.</_><_>7 1 1 1 3.</_></rects></_>
<_><rects><_>2 3 15 18 -1.</_><_>7 9 5 6 9.</_></rects></_>
<_><rects><_>7 11 16 1 -1.</_><_>15 11 8 1 2.</_></rects></_>
<_><rects><_>0 0 9 20 -1.</_><_>3 0 3 20 3.</_></rects></_>
<_><rects><_>13 12 2 10 -1.</_><_>13 12 1 5 2.</_><_>14 17 1 5 2.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>7 8 9 16 -1.</_><_>7 16 9 8 2.</_></rects></_>
<_><rects><_>18 0 2 1 -1.</_><_>19 0 1 1 2.</_></rects></_>
<_><rects><_>12 13 6 6 -1.</_><_>14 15 2 2 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>14 5 6 19 -1.</_><_>16 5 2 19 3.</_></rects></_>
<_><rects><_>4 10 6 5 -1.</_><_>6 10 2 5 3.</_></rects></_>
<_><rects><_>20 0 3 11 -1.</_><_>21 0 1 11 3.</_></rects></_>
<_><rects><_>16 11 8 8 -1.</_><_>20 11 4 8 2.</_></rects></_>
<_><rects><_>7 0 16 16 -1.</_><_>7 8 16 8 2.</_></rects></_>
<_><rects><_>20 2 3 21 -1.</_><_>21 9 1 7 9.</_></rects></_>
<_><rects><_>0 12 3 9 -1.</_><_>1 15 1 3 9.</_></rects></_>
<_><rects><_>2 10 12 8 -1.</_><_>8 10 6 8 2.</_></rects></_>
<_><rects><_>21 3 2 11 -1.</_><_>22 3 1 11 2.</_></rects></_>
<_><rects><_>14 11 9 5 -1.</_><_>17 11 3 5 3.</_></rects></_>
<_><rects><_>0 10 21 3 -1.</_><_>7 11 7 1 9.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 5 24 10 -1.</_><_>8 5 8 10 3.</_></rects></_>
<_><rects><_>2 6 18 15 -1.</_><_>8 11 6 5 9.</_></rects></_>
<_><rects><_>2 0 17 8 -1.</_><_>2 4 17 4 2.</_></rects></_>
<_><rects><_>4 4 18 20 -1.</_><_>13 4 9 20 2.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>3 1 21 18 -1.</_><_>10 7 7 6 9.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>1 13 6 10 -1.</_><_>3 13 2 10 3.</_></rects></_>
<_><rects><_>11 7 1 12 -1.</_><_>11 11 1 4 3.</_></rects></_>
<_><rects><_>22 4 2 18 -1.</_><_>22 4 1 9 2.</_><_>23 13 1 9 2.</_></rects></_>
<_><rects><_>0 9 21 12 -1.</_><_>7 13 7 4 9.</_></rects></_>
<_><rects><_>6 0 12 17 -1.</_><_>12 0 6 17 2.</_></rects></_>
<_><rects><_>9 12 8 12 -1.</_><_>9 16 8 4 3.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>11 2 12 18 -1.</_><_>11 2 6 9 2.</_><_>17 11 6 9 2.</_></rects></_>
<_><rects><_>1 14 14 8 -1.</_><_>1 14 7 4 2.</_><_>8 18 7 4 2.</_></rects></_>
<_><rects><_>1 0 5 8 -1.</_><_>1 4 5 4 2.</_></rects></_>
<_><rects><_>3 0 18 6 -1.</_><_>9 0 6 6 3.</_></rects></_>
<_><rects><_>12 11 12 10 -1.</_><_>12 11 6 5 2.</_><_>18 16 6 5 2.</_></rects></_>
<_><rects><_>13 12 6 3 -1.</_><_>15 13 2 1 9.</_></rects></_>
<_><rects><_>18 13 2 5 -1.</_><_>19 13 1 5 2.</_></rects></_>
<_><rects><_>2 15 10 6 -1.</_><_>2 15 5 3 2.</_><_>7 18 5 3 2.</_></rects></_>
<_><rects><_>15 9 9 6 -1.</_><_>18 9 3 6 3.</_></rects></_>
<_><rects><_>4 0 8 24 -1.</_><_>4 0 4 12 2.</_><_>8 12 4 12 2.</_></rects></_>
<_><rects><_>17 6 6 6 -1.</_><_>20 6 3 6 2.</_></rects></_>
<_><rects><_>0 6 24 12 -1.</_><_>8 10 8 4 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 0 8 24 3.</_></rects></_>
<_><rects><_>15 0 6 20 -1.</_><_>17 0 2 20 3.</_></rects></_>
<_><rects><_>14 7 8 16 -1.</_><_>18 7 4 16 2.</_></rects></_>
<_><rects><_>0 11 22 8 -1.</_><_>0 15 22 4 2.</_></rects></_>
<_><rects><_>9 8 7 4 -1.</_><_>9 10 7 2 2.</_></rects></_>
<_><rects><_>2 4 3 6 -1.</_><_>3 4 1 6 3.</_></rects></_>
<_><rects><_>6 3 3 3 -1.</_><_>7 4 1 1 9.</_></rects></_>
<_><rects><_>7 15 9 6 -1.</_><_>7 17 9 2 3.</_></rects></_>
<_><rects><_>20 17 4 3 -1.</_><_>20 18 4 1 3.</_></rects></_>
<_><rects><_>13 11 6 3 -1.</_><_>15 12 2 1 9.</_></rects></_>
<_><rects><_>3 1 15 18 -1.</_><_>8 7 5 6 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>10 6 6 9 -1.</_><_>12 9 2 3 9.</_></rects></_>
<_><rects><_>0 17 8 6 -1.</_><_>0 20 8 3 2.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>1 8 2 8 3.</_></rects></_>
<_><rects><_>4 0 12 3 -1.</_><_>8 1 4 1 9.</_></rects></_>
<_><rects><_>6 0 6 24 -1.</_><_>8 0 2 24 3.</_></rects></_>
<_><rects><_>8 13 12 9 -1.</_><_>12 16 4 3 9.</_></rects></_>
<_><rects><_>0 8 14 12 -1.</_><_>7 8 7 12 2.</_></rects></_>
<_><rects><_>18 14 3 3 -1.</_><_>19 14 1 3 3.</_></rects></_>
<_><rects><_>2 1 22 18 -1.</_><_>2 7 22 6 3.</_></rects></_>
<_><rects><_>0 9 16 6 -1.</_><_>0 11 16 2 3.</_></rects></_>
<_><rects><_>3 8 2 8 -1.</_><_>3 12 2 4 2.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>8 13 8 5 9.</_></rects></_>
<_><rects><_>1 0 3 24 -1.</_><_>2 0 1 24 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>2 7 14 4 -1.</_><_>2 7 7 2 2.</_><_>9 9 7 2 2.</_></rects></_>
<_><rects><_>13 12 9 6 -1.</_><_>16 14 3 2 9.</_></rects></_>
<_><rects><_>3 17 2 7 -1.</_><_>4 17 1 7 2.</_></rects></_>
<_><rects><_>4 20 3 3 -1.</_><_>5 20 1 3 3.</_></rects></_>
<_><rects><_>8 5 8 12 -1.</_><_>8 9 8 4 3.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>0 1 2 20 -1.</_><_>0 1 1 10 2.</_><_>1 11 1 10 2.</_></rects></_>
<_><rects><_>5 8 17 12 -1.</_><_>5 14 17 6 2.</_></rects></_>
<_><rects><_>0 3 24 21 -1.</_><_>8 3 8 21 3.</_></rects></_>
<_><rects><_>3 0 20 6 -1.</_><_>3 2 20 2 3.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>12 14 3 3 -1.</_><_>13 15 1 1 9.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>0 21 24 3 2.</_></rects></_>
<_><rects><_>19 9 4 9 -1.</_><_>21 9 2 9 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>3 1 15 15 -1.</_><_>8 6 5 5 9.</_></rects></_>
<_><rects><_>5 0 12 3 -1.</_><_>5 1 12 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>19 3 2 18 -1.</_><_>20 3 1 18 2.</_></rects></_>
<_><rects><_>8 10 5 6 -1.</_><_>8 12 5 2 3.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>0 7 2 3 2.</_></rects></_>
<_><rects><_>0 21 15 3 -1.</_><_>5 21 5 3 3.</_></rects></_>
<_><rects><_>2 9 9 3 -1.</_><_>5 10 3 1 9.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>5 3 9 10 -1.</_><_>5 8 9 5 2.</_></rects></_>
<_><rects><_>9 6 3 3 -1.</_><_>9 7 3 1 3.</_></rects></_>
<_><rects><_>22 5 2 16 -1.</_><_>22 5 1 8 2.</_><_>23 13 1 8 2.</_></rects></_>
<_><rects><_>0 8 24 8 -1.</_><_>0 12 24 4 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 0 22 16 -1.</_><_>2 8 22 8 2.</_></rects></_>
<_><rects><_>18 13 6 5 -1.</_><_>21 13 3 5 2.</_></rects></_>
<_><rects><_>0 0 10 14 -1.</_><_>5 0 5 14 2.</_></rects></_>
<_><rects><_>15 2 6 11 -1.</_><_>18 2 3 11 2.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>4 4 2 20 -1.</_><_>5 4 1 20 2.</_></rects></_>
<_><rects><_>5 2 13 4 -1.</_><_>5 4 13 2 2.</_></rects></_>
<_><rects><_>21 14 3 3 -1.</_><_>22 15 1 1 9.</_></rects></_>
<_><rects><_>13 9 9 13 -1.</_><_>16 9 3 13 3.</_></rects></_>
<_><rects><_>20 7 1 9 -1.</_><_>20 10 1 3 3.</_></rects></_>
<_><rects><_>8 11 3 6 -1.</_><_>8 13 3 2 3.</_></rects></_>
<_><rects><_>15 1 1 18 -1.</_><_>15 10 1 9 2.</_></rects></_>
<_><rects><_>1 10 6 3 -1.</_><_>3 11 2 1 9.</_></rects></_>
<_><rects><_>6 16 3 2 -1.</_><_>7 16 1 2 3.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>17 10 2 2 -1.</_><_>17 10 1 1 2.</_><_>18 11 1 1 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>1 8 15 12 -1.</_><_>1 12 15 4 3.</_></rects></_>
<_><rects><_>8 5 4 12 -1.</_><_>8 9 4 4 3.</_></rects></_>
<_><rects><_>0 0 7 24 -1.</_><_>0 8 7 8 3.</_></rects></_>
<_><rects><_>3 0 21 1 -1.</_><_>10 0 7 1 3.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>6 21 17 3 -1.</_><_>6 22 17 1 3.</_></rects></_>
<_><rects><_>1 1 22 3 -1.</_><_>1 2 22 1 3.</_></rects></_>
<_><rects><_>1 9 4 11 -1.</_><_>3 9 2 11 2.</_></rects></_>
<_><rects><_>9 2 9 18 -1.</_><_>12 8 3 6 9.</_></rects></_>
<_><rects><_>17 8 4 15 -1.</_><_>19 8 2 15 2.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>11 0 8 24 -1.</_><_>11 8 8 8 3.</_></rects></_>
<_><rects><_>0 18 2 3 -1.</_><_>1 18 1 3 2.</_></rects></_>
<_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects></_>
<_><rects><_>3 0 14 12 -1.</_><_>3 0 7 6 2.</_><_>10 6 7 6 2.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>7 21 9 2 -1.</_><_>10 21 3 2 3.</_></rects></_>
<_><rects><_>0 16 24 5 -1.</_><_>8 16 8 5 3.</_></rects></_>
<_><rects><_>15 7 9 16 -1.</_><_>18 7 3 16 3.</_></rects></_>
<_><rects><_>0 0 3 12 -1.</_><_>1 4 1 4 9.</_></rects></_>
<_><rects><_>5 6 9 15 -1.</_><_>8 11 3 5 9.</_></rects></_>
<_><rects><_>1 9 12 14 -1.</_><_>7 9 6 14 2.</_></rects></_>
<_><rects><_>0 0 12 10 -1.</_><_>0 5 12 5 2.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>3 2 14 6 -1.</_><_>3 5 14 3 2.</_></rects></_>
<_><rects><_>0 1 24 22 -1.</_><_>0 1 12 11 2.</_><_>12 12 12 11 2.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>6 17 12 2 -1.</_><_>6 18 12 1 2.</_></rects></_>
<_><rects><_>10 12 4 4 -1.</_><_>10 12 2 2 2.</_><_>12 14 2 2 2.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>1 21 21 3 -1.</_><_>8 22 7 1 9.</_></rects></_>
<_><rects><_>0 1 8 21 -1.</_><_>0 8 8 7 3.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>1 2 22 12 -1.</_><_>1 2 11 6 2.</_><_>12 8 11 6 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>0 2 16 20 -1.</_><_>8 2 8 20 2.</_></rects></_>
<_><rects><_>2 12 12 12 -1.</_><_>2 12 6 6 2.</_><_>8 18 6 6 2.</_></rects></_>
<_><rects><_>11 2 11 21 -1.</_><_>11 9 11 7 3.</_></rects></_>
<_><rects><_>9 10 6 14 -1.</_><_>9 17 6 7 2.</_></rects></_>
<_><rects><_>3 11 14 6 -1.</_><_>3 11 7 3 2.</_><_>10 14 7 3 2.</_></rects></_>
<_><rects><_>6 7 10 9 -1.</_><_>6 10 10 3 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>9 11 1 3 9.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>4 6 11 12 -1.</_><_>4 10 11 4 3.</_></rects></_>
<_><rects><_>14 4 8 12 -1.</_><_>14 8 8 4 3.</_></rects></_>
<_><rects><_>4 2 4 10 -1.</_><_>6 2 2 10 2.</_></rects></_>
<_><rects><_>0 18 22 2 -1.</_><_>0 18 11 1 2.</_><_>11 19 11 1 2.</_></rects></_>
<_><rects><_>17 0 4 2 -1.</_><_>17 1 4 1 2.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>0 6 24 6 -1.</_><_>8 8 8 2 9.</_></rects></_>
<_><rects><_>10 0 13 3 -1.</_><_>10 1 13 1 3.</_></rects></_>
<_><rects><_>1 0 15 18 -1.</_><_>1 6 15 6 3.</_></rects></_>
<_><rects><_>10 1 11 21 -1.</_><_>10 8 11 7 3.</_></rects></_>
<_><rects><_>6 8 10 6 -1.</_><_>6 8 5 3 2.</_><_>11 11 5 3 2.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>11 0 8 10 -1.</_><_>11 5 8 5 2.</_></rects></_>
<_><rects><_>0 10 12 11 -1.</_><_>6 10 6 11 2.</_></rects></_>
<_><rects><_>1 2 15 18 -1.</_><_>6 8 5 6 9.</_></rects></_>
<_><rects><_>11 6 4 8 -1.</_><_>11 10 4 4 2.</_></rects></_>
<_><rects><_>11 15 6 6 -1.</_><_>13 17 2 2 9.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>21 12 3 6 -1.</_><_>22 14 1 2 9.</_></rects></_>
<_><rects><_>7 22 15 1 -1.</_><_>12 22 5 1 3.</_></rects></_>
<_><rects><_>9 9 10 4 -1.</_><_>9 9 5 2 2.</_><_>14 11 5 2 2.</_></rects></_>
<_><rects><_>0 12 3 11 -1.</_><_>1 12 1 11 3.</_></rects></_>
<_><rects><_>3 8 18 8 -1.</_><_>3 8 9 4 2.</_><_>12 12 9 4 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 2 9 21 -1.</_><_>9 9 3 7 9.</_></rects></_>
<_><rects><_>5 0 12 24 -1.</_><_>5 8 12 8 3.</_></rects></_>
<_><rects><_>0 0 18 24 -1.</_><_>6 0 6 24 3.</_></rects></_>
<_><rects><_>5 2 9 9 -1.</_><_>8 5 3 3 9.</_></rects></_>
<_><rects><_>20 4 4 16 -1.</_><_>22 4 2 16 2.</_></rects></_>
<_><rects><_>20 19 3 5 -1.</_><_>21 19 1 5 3.</_></rects></_>
<_><rects><_>6 4 18 15 -1.</_><_>12 9 6 5 9.</_></rects></_>
<_><rects><_>5 8 17 6 -1.</_><_>5 10 17 2 3.</_></rects></_>
<_><rects><_>19 2 3 15 -1.</_><_>20 2 1 15 3.</_></rects></_>
<_><rects><_>6 12 6 6 -1.</_><_>6 12 3 3 2.</_><_>9 15 3 3 2.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>8 12 6 1 -1.</_><_>10 12 2 1 3.</_></rects></_>
<_><rects><_>7 1 12 15 -1.</_><_>11 6 4 5 9.</_></rects></_>
<_><rects><_>1 2 3 3 -1.</_><_>2 3 1 1 9.</_></rects></_>
<_><rects><_>0 0 21 3 -1.</_><_>7 0 7 3 3.</_></rects></_>
<_><rects><_>9 6 4 9 -1.</_><_>9 9 4 3 3.</_></rects></_>
<_><rects><_>1 4 9 2 -1.</_><_>1 5 9 1 2.</_></rects></_>
<_><rects><_>5 3 2 14 -1.</_><_>5 3 1 7 2.</_><_>6 10 1 7 2.</_></rects></_>
<_><rects><_>0 12 21 1 -1.</_><_>7 12 7 1 3.</_></rects></_>
<_><rects><_>5 17 2 2 -1.</_><_>5 17 1 1 2.</_><_>6 18 1 1 2.</_></rects></_>
<_><rects><_>12 11 2 8 -1.</_><_>12 11 1 4 2.</_><_>13 15 1 4 2.</_></rects></_>
<_><rects><_>6 6 15 15 -1.</_><_>11 11 5 5 9.</_></rects></_>
<_><rects><_>4 21 1 2 -1.</_><_>4 22 1 1 2.</_></rects></_>
<_><rects><_>12 13 4 2 -1.</_><_>12 14 4 1 2.</_></rects></_>
<_><rects><_>1 0 21 21 -1.</_><_>1 7 21 7 3.</_></rects></_>
</features></cascade></opencv_storage>
